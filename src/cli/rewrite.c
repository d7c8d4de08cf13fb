#include "cli/rewrite.h"

#include "base/i18n.h"
#include "store/companions.h"

static void
carry_companions (const char *text, const char *old_path, const char *new_path)
{
  const TemperCarried carried = temper_companions_carry (text, old_path, new_path);

  if (carried.problems)
    fprintf (stderr, "temper: warning: %s\n", carried.problems);
  g_free (carried.problems);
}

bool
temper_rewrite (TemperOutput *output, const TemperModel *model, const char *text,
                const TemperEncoding *encoding)
{
  const TemperSource *source = g_ptr_array_index (model->sources, 0);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = temper_text_encode (text, encoding, &error);

  if (!bytes) {
    temper_cli_fail (_ ("Cannot write “%s”: %s."), output->path, error->message);
    return false;
  }
  if (!temper_output_put_bytes (output, bytes))
    return false;
  if (output->is_plain_file)
    carry_companions (text, source->path, output->path);
  return true;
}
