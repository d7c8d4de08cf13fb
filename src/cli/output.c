#include "cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/i18n.h"
#include "cli/drafts.h"

bool
temper_output_is_standard (const TemperOutput *self)
{
  return g_strcmp0 (self->path, "-") == 0;
}

bool
temper_is_same_file (const char *a, const char *b)
{
  struct stat first;
  struct stat second;

  if (stat (a, &first) == 0 && stat (b, &second) == 0)
    return S_ISREG (first.st_mode) && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;

  g_autofree char *whole_a = g_canonicalize_filename (a, NULL);
  g_autofree char *whole_b = g_canonicalize_filename (b, NULL);
  return g_str_equal (whole_a, whole_b);
}

static bool
is_safe (const TemperOutput *outputs, int index, const TemperModel *model)
{
  const char *path = outputs[index].path;

  for (int i = 0; i < index; i++) {
    if (outputs[i].path && temper_is_same_file (outputs[i].path, path)) {
      temper_cli_fail (_ ("Two outputs go to “%s”. Give each a file of its own."), path);
      return false;
    }
  }
  for (guint i = 0; model && i < model->sources->len; i++) {
    const TemperSource *source = g_ptr_array_index (model->sources, i);
    if (!source->is_built_in && temper_is_same_file (source->path, path)) {
      temper_cli_fail (
          _ ("“%s” is part of the scenario, and would be overwritten. Choose another name."), path);
      return false;
    }
  }
  return true;
}

static bool
complain (const TemperOutput *self)
{
  temper_cli_fail (_ ("Cannot write “%s”: %s."), self->path, g_strerror (self->failure));
  return false;
}

/* Devices, pipes and links are written in place: moving a file there would replace them. */
bool
temper_output_has_draft (const TemperOutput *self)
{
  struct stat existing;

  return !temper_output_is_standard (self) &&
         (lstat (self->path, &existing) != 0 ||
          (S_ISREG (existing.st_mode) && g_access (self->path, W_OK) == 0));
}

static FILE *
open_in_place (TemperOutput *self)
{
  const int descriptor = g_open (self->path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  struct stat existing;

  if (descriptor < 0)
    return NULL;
  self->holds_older = fstat (descriptor, &existing) == 0 && S_ISREG (existing.st_mode);
  return fdopen (descriptor, "wb");
}

static FILE *
open_file (TemperOutput *self)
{
  struct stat existing;

  if (!temper_output_has_draft (self))
    return open_in_place (self);

  const int mode = stat (self->path, &existing) == 0 ? (int)existing.st_mode & 0777 : 0666;
  g_autofree char *draft =
      g_strconcat (self->path, self->keeps_draft ? TEMPER_KEPT_DRAFT : ".XXXXXX", NULL);
  const int descriptor =
      self->keeps_draft
          ? g_open (draft, O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW | O_CLOEXEC, mode)
          : g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, mode);
  if (descriptor < 0)
    return NULL;
  self->draft = g_steal_pointer (&draft);
  self->is_plain_file = true;
  if (!self->keeps_draft)
    temper_drafts_add (self->draft);
  return fdopen (descriptor, "wb");
}

bool
temper_outputs_check (const TemperOutput *outputs, int count, const TemperModel *model)
{
  for (int i = 0; i < count; i++)
    if (outputs[i].path && !is_safe (outputs, i, model))
      return false;
  return true;
}

bool
temper_outputs_open (TemperOutput *outputs, int count, const TemperModel *model)
{
  if (!temper_outputs_check (outputs, count, model))
    return false;
  for (TemperOutput *self = outputs; self < outputs + count; self++) {
    if (!self->path)
      continue;
    self->file = temper_output_is_standard (self) ? stdout : open_file (self);
    if (!self->file) {
      self->failure = errno;
      return complain (self);
    }
  }
  return true;
}

bool
temper_output_write (TemperOutput *self, const void *data, gsize size)
{
  if (self->holds_older && ftruncate (fileno (self->file), 0) != 0)
    self->failure = errno;
  self->holds_older = false;
  if (self->failure == 0 && fwrite (data, 1, size, self->file) != size)
    self->failure = errno;
  return self->failure == 0;
}

bool
temper_output_close (TemperOutput *self)
{
  FILE *file = g_steal_pointer (&self->file);

  if (!file)
    return true;
  if ((file == stdout ? fflush (file) : fclose (file)) != 0 && self->failure == 0)
    self->failure = errno;
  if (self->failure == 0 && self->draft && g_rename (self->draft, self->path) != 0)
    self->failure = errno;
  if (self->failure != 0)
    return complain (self);
  temper_drafts_forget (self->draft);
  g_clear_pointer (&self->draft, g_free);
  return true;
}

void
temper_output_clear (TemperOutput *self)
{
  if (self->file && self->file != stdout)
    fclose (self->file);
  if (self->draft && !self->keeps_draft)
    g_unlink (self->draft);
  temper_drafts_forget (self->draft);
  g_free (self->draft);
  g_free (self->path);
}

bool
temper_output_put_text (TemperOutput *self, const char *text)
{
  temper_output_write (self, text, strlen (text));
  return temper_output_close (self);
}

bool
temper_output_put_bytes (TemperOutput *self, GBytes *bytes)
{
  temper_output_write (self, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return temper_output_close (self);
}

bool
temper_output_check_image (const TemperOutput *self)
{
  TemperImageFormat format;

  if (!self->path || temper_output_is_standard (self) ||
      temper_image_format_for (self->path, &format))
    return true;
  temper_cli_fail (_ ("Cannot tell the format of “%s”. End the name in .png, .svg or .pdf."),
                   self->path);
  return false;
}

TemperImageFormat
temper_output_image_format (const TemperOutput *self)
{
  TemperImageFormat format = TEMPER_IMAGE_PNG;

  temper_image_format_for (self->path, &format);
  return format;
}

bool
temper_output_put_image (TemperOutput *self, GBytes *image)
{
  if (!image)
    temper_cli_fail (_ ("There is not enough memory to draw “%s”."), self->path);
  return image && temper_output_put_bytes (self, image);
}

bool
temper_output_save (const char *path, const char *text)
{
  TemperOutput output = { g_strdup (path) };
  const bool is_saved =
      temper_outputs_open (&output, 1, NULL) && temper_output_put_text (&output, text);

  temper_output_clear (&output);
  return is_saved;
}
