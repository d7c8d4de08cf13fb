#include "scenario/encoding.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/arena.h"
#include "base/i18n.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { BLOCK = 60 * 1024 };

/* Copies the encoding that an XML declaration near the start names, if one does. */
static void
find_declared_charset (const char *bytes, gsize length, TemperEncoding *encoding)
{
  g_autofree char *start = g_strndup (bytes, MIN (length, 65536));
  g_autoptr (GRegex) declaration = g_regex_new (
      "^(?>\\s+|<!--.*?-->)*<\\?xml\\s[^>]*?encoding\\s*=\\s*[\"']\\s*([A-Za-z0-9_.:-]{1,30})",
      G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (declaration, start, 0, &match))
    return;

  /* Bytes in which the declaration can be read like this are not UTF-16, whatever it says. */
  g_autofree char *name = g_match_info_fetch (match, 1);
  if (g_ascii_strncasecmp (name, "UTF", 3) != 0)
    g_strlcpy (encoding->charset, name, sizeof encoding->charset);
}

static TemperEncoding
detect (const char *bytes, gsize length)
{
  TemperEncoding encoding = TEMPER_ENCODING_UTF8;

  if (length < 3)
    return encoding;
  if (memcmp (bytes, BYTE_ORDER_MARK, 3) == 0)
    return (TemperEncoding){ "UTF-8", true };
  if (memcmp (bytes, "\xff\xfe", 2) == 0 || (bytes[0] && !bytes[1]))
    return (TemperEncoding){ "UTF-16LE", bytes[1] != 0 };
  if (memcmp (bytes, "\xfe\xff", 2) == 0 || (!bytes[0] && bytes[1]))
    return (TemperEncoding){ "UTF-16BE", bytes[0] != 0 };
  find_declared_charset (bytes, length, &encoding);
  return encoding;
}

static void
complain_after (const char *path, const char *good_text, gsize length, const char *charset,
                TemperDiagnostics *diagnostics)
{
  g_autofree char *before = g_strndup (good_text ? good_text : "", length);
  g_autoptr (TemperSource) source = temper_source_new (path, before, false);

  temper_error_at (
      diagnostics, ((TemperPlace){ source, source->length }),
      _ ("This is not %s text. Save the file as UTF-8, or name its encoding in a first line such as <?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>."),
      charset);
}

static void
complain_of_failure (const char *path, int failure, TemperDiagnostics *diagnostics)
{
  g_autofree char *message =
      g_strdup_printf (_ ("Cannot read the file: %s."), g_strerror (failure));

  temper_diagnostics_add_for_file (diagnostics, path, message);
}

static char *
convert (const char *path, const char *bytes, gsize *length, const char *charset,
         TemperDiagnostics *diagnostics)
{
  g_autoptr (GError) error = NULL;
  gsize read = 0;
  gsize written = 0;

  if (g_str_equal (charset, "UTF-8"))
    return g_strndup (bytes, *length);

  g_autofree char *text =
      g_convert (bytes, (gssize)*length, "UTF-8", charset, &read, &written, &error);
  if (text && read == *length) {
    *length = written;
    return g_steal_pointer (&text);
  }
  if (g_error_matches (error, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION)) {
    g_autoptr (TemperSource) source = temper_source_new (path, "", false);
    temper_error_at (diagnostics, ((TemperPlace){ source, 0 }),
                     _ ("The encoding “%s” is unknown. Save the file as UTF-8."), charset);
  } else {
    g_autofree char *good = g_convert (bytes, (gssize)read, "UTF-8", charset, NULL, &written, NULL);
    complain_after (path, good, good ? written : 0, charset, diagnostics);
  }
  return NULL;
}

char *
temper_text_decode (const char *path, const char *bytes, gsize length, TemperEncoding *encoding,
                    TemperDiagnostics *diagnostics)
{
  const char *end = NULL;

  if (length > TEMPER_LARGEST_FILE) {
    temper_diagnostics_add_for_file (
        diagnostics, path,
        _ ("The file is over 16 MB, which is the limit. Use “count” for crowds, and kinds for what repeats."));
    return NULL;
  }
  *encoding = detect (bytes, length);

  /* A conversion's buffer doubles, and a byte can become three. */
  if (!temper_memory_has_room (length * (g_str_equal (encoding->charset, "UTF-8") ? 1 : 4))) {
    complain_of_failure (path, ENOMEM, diagnostics);
    return NULL;
  }

  g_autofree char *text = convert (path, bytes, &length, encoding->charset, diagnostics);
  if (!text)
    return NULL;
  if (!g_utf8_validate_len (text, length, &end)) {
    complain_after (path, text, (gsize)(end - text), encoding->charset, diagnostics);
    return NULL;
  }
  if (encoding->has_byte_order_mark)
    memmove (text, text + strlen (BYTE_ORDER_MARK), length - strlen (BYTE_ORDER_MARK) + 1);
  return g_steal_pointer (&text);
}

int
temper_bytes_read (const char *path, GString *bytes)
{
  FILE *file = fopen (path, "rbe");
  int failure = 0;

  if (!file)
    return errno;
  g_string_truncate (bytes, 0);
  while (failure == 0 && !feof (file) && bytes->len <= TEMPER_LARGEST_FILE) {
    const gsize start = bytes->len;
    if (start + BLOCK >= bytes->allocated_len &&
        !temper_memory_has_room (temper_memory_doubled (start + BLOCK))) {
      failure = ENOMEM;
      break;
    }
    g_string_set_size (bytes, start + BLOCK);
    g_string_truncate (bytes, start + fread (bytes->str + start, 1, BLOCK, file));
    failure = ferror (file) ? errno : 0;
  }
  fclose (file);
  return failure;
}

char *
temper_text_read (const char *path, TemperEncoding *encoding, TemperDiagnostics *diagnostics)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  const int failure = temper_bytes_read (path, bytes);

  if (failure != 0) {
    complain_of_failure (path, failure, diagnostics);
    return NULL;
  }
  return temper_text_decode (path, bytes->str, bytes->len, encoding, diagnostics);
}

static void
append_storable (GString *out, const char *letter, const char *charset)
{
  const gssize size = g_utf8_next_char (letter) - letter;
  g_autofree char *stored =
      size > 1 ? g_convert (letter, size, charset, "UTF-8", NULL, NULL, NULL) : NULL;

  if (size == 1 || stored)
    g_string_append_len (out, letter, size);
  else
    g_string_append_printf (out, "&#x%X;", g_utf8_get_char (letter));
}

/* As detect would read the bytes, in case the declaration has been edited. */
static TemperEncoding
follow_declaration (const char *text, const TemperEncoding *former)
{
  TemperEncoding encoding = TEMPER_ENCODING_UTF8;

  if (former->has_byte_order_mark || g_str_has_prefix (former->charset, "UTF-16"))
    return *former;
  find_declared_charset (text, strlen (text), &encoding);
  return encoding;
}

GBytes *
temper_text_encode (const char *text, const TemperEncoding *former, GError **error)
{
  const TemperEncoding encoding = follow_declaration (text, former);
  g_autoptr (GString) storable = g_string_new (encoding.has_byte_order_mark ? BYTE_ORDER_MARK : "");
  gsize length = 0;

  if (g_str_has_prefix (encoding.charset, "UTF-"))
    g_string_append (storable, text);
  else
    for (; *text; text = g_utf8_next_char (text))
      append_storable (storable, text, encoding.charset);

  char *bytes = g_convert (storable->str, (gssize)storable->len, encoding.charset, "UTF-8", NULL,
                           &length, error);
  return bytes ? g_bytes_new_take (bytes, length) : NULL;
}
