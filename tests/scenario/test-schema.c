/* The schema that is shipped, as libxml2 applies it. */

#include <libxml/parser.h>
#include <libxml/xmlschemas.h>
#include <string.h>

#include "support/support.h"

static void collect (void *complaints, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
collect (void *complaints, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (complaints, format, arguments);
  va_end (arguments);
}

/* Empty for a valid text. */
static char *
validate (const char *text)
{
  g_autofree char *xsd = test_read_source_file ("data/temper.xsd");
  xmlSchemaParserCtxt *parser = xmlSchemaNewMemParserCtxt (xsd, (int)strlen (xsd));
  xmlSchema *schema = xmlSchemaParse (parser);
  xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt (schema);
  xmlDoc *document = xmlReadMemory (text, (int)strlen (text), NULL, NULL, XML_PARSE_NONET);
  GString *complaints = g_string_new (NULL);

  g_assert_nonnull (schema);
  g_assert_nonnull (document);
  xmlSchemaSetValidErrors (validator, collect, collect, complaints);

  const int status = xmlSchemaValidateDoc (validator, document);
  g_assert_cmpint (status != 0, ==, complaints->len > 0);
  xmlFreeDoc (document);
  xmlSchemaFreeValidCtxt (validator);
  xmlSchemaFree (schema);
  xmlSchemaFreeParserCtxt (parser);
  return g_string_free (complaints, FALSE);
}

static void
test_folder_passes (gconstpointer folder)
{
  g_autofree char *path = g_build_filename (g_getenv ("TEMPER_SOURCE_ROOT"), folder, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  int count = 0;

  for (const char *name; (name = g_dir_read_name (dir));) {
    if (!g_str_has_suffix (name, ".xml"))
      continue;

    g_autofree char *file = g_build_filename (folder, name, NULL);
    g_autofree char *text = test_read_source_file (file);
    g_autofree char *complaints = validate (text);
    if (*complaints)
      g_test_fail_printf ("%s: %s", file, complaints);
    count++;
  }
  g_assert_cmpint (count, >, 1);
}

static void
test_mistakes_fail (void)
{
  static const char *const cases[][2] = {
    { "<agent name='A' sped='1'/>", "'sped' is not allowed" },
    { "<agent/>", "'name' is required" },
    { "<agent name='A B'/>", "'A B'" },
    { "<agnet name='A'/>", "'agnet': This element is not expected" },
    { "<emotion name='fear'/>", "'emotion': This element is not expected" },
    { "<world edges='round'/>", "'round'" },
    { "<at time='3 metres'/>", "'3 metres'" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat ("<scenario>", cases[i][0], "</scenario>", NULL);
    g_autofree char *complaints = validate (text);
    if (!strstr (complaints, cases[i][1]))
      g_test_fail_printf ("%s gave “%s”", cases[i][0], complaints);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/schema/examples-pass", "data/examples", test_folder_passes);
  g_test_add_data_func ("/schema/library-passes", "data/library", test_folder_passes);
  g_test_add_func ("/schema/mistakes-fail", test_mistakes_fail);
  return g_test_run ();
}
