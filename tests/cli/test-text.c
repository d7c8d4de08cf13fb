/* What users write stays text in whatever we write. */

#include <libxml/parser.h>

#include "cli/shell.h"

#define TEXT "=<b>&amp;\"%s%n\",'$(touch made)'"
#define ESCAPED "=&lt;b>&amp;amp;&quot;%s%n&quot;,&apos;$(touch made)&apos;"
#define CELL "\"'=<b>&amp;\"\"%s%n\"\",'$(touch made)'\""

static const char scenario[] =
    "<scenario duration='1s' title='" ESCAPED "'><notes>" ESCAPED "</notes>"
    "<place name='den' label='" ESCAPED "'/><agent name='A' label='" ESCAPED "'>"
    "<emotion name='e' label='" ESCAPED "' start='1' story='{self}: " ESCAPED "'/>"
    "<goal name='g' label='" ESCAPED "' when='e.on'/><plan goal='g' label='" ESCAPED "'>"
    "<say text='" ESCAPED "'/><wait/></plan></agent>"
    "<expect name='x1' label='" ESCAPED "' always='A.e.on'/><measure name='m' final='A.e'/>"
    "</scenario>";

/* So that the shell lines can name the text without quoting it. */
static void
begin (void)
{
  g_setenv ("TEXT", TEXT, TRUE);
  g_setenv ("CELL", CELL, TRUE);
  write_file ("s.xml", scenario);
}

static void
test_sentences (void)
{
  begin ();
  expect ("cli run s.xml | grep -qF \"$TEXT: $TEXT\"", 0, "", NULL);
  expect ("cli explain s.xml --agent A --at 0 | grep -qF \"$TEXT\"", 0, "", NULL);
  expect (
      "cli report s.xml --seeds 1 --output r.pdf && pdftotext r.pdf - | grep -qF \"$TEXT: $TEXT\"",
      0, "", NULL);
  expect ("pdfinfo r.pdf | sed -n 's/^Title: *//p'", 0, TEXT "\n", NULL);
  expect ("cli run s.xml --set \"A.speed=$TEXT\"", 2, "", TEXT);
}

static void
test_tables (void)
{
  begin ();
  expect ("cli run s.xml --events - | grep -cF \",A,say,say,,$CELL,\"", 0, "1\n", NULL);
  expect ("cli run s.xml --csv - --watch '-A.e' --watch 'min(1, 2) = 1' | head -n 2", 0,
          "time,'-A.e,\"min(1, 2) = 1\"\n0,-1,1\n", NULL);
  expect ("cp s.xml \"$TEXT\" && cli test \"$TEXT\" --against s.xml --csv - | grep -cF \"$CELL,\"",
          0, "1\n", NULL);
}

static bool
has_element (const xmlNode *node, const char *name)
{
  for (; node; node = node->next)
    if (g_strcmp0 ((const char *)node->name, name) == 0 || has_element (node->children, name))
      return true;
  return false;
}

/* The document's text, as a new string. */
static char *
read_xml (const char *path)
{
  xmlDoc *document = xmlReadFile (path, NULL, XML_PARSE_NONET);

  g_assert_nonnull (document);
  g_assert_false (has_element (xmlDocGetRootElement (document), "b"));

  xmlChar *content = xmlNodeGetContent (xmlDocGetRootElement (document));
  char *text = g_strdup ((const char *)content);
  xmlFree (content);
  xmlFreeDoc (document);
  return text;
}

static void
test_documents (void)
{
  begin ();
  expect ("cli run s.xml -q --emotionml e.xml --chart c.svg --picture p.svg", 0, "", NULL);

  g_autofree char *emotions = read_xml ("e.xml");
  assert_contains (emotions, "seed 1: " TEXT "\n");
  assert_contains (emotions, "    " TEXT "\n");

  /* Letters become outlines in SVG. In PDF the same drawing can be read back. */
  g_free (read_xml ("c.svg"));
  g_free (read_xml ("p.svg"));
  expect ("cli run s.xml -q --chart c.pdf --picture p.pdf && for each in c p; do "
          "pdftotext $each.pdf - | grep -qF '=<b>&amp;\"%s' || exit; done",
          0, "", NULL);
}

/* In place of Slurm, a script that runs each job at once. */
static void
test_slurm_script (void)
{
  begin ();
  write_file ("sbatch", "#!/bin/sh\n"
                        "while [ $# -gt 2 ]; do shift; done\n"
                        "for task in 1 2; do SLURM_ARRAY_TASK_ID=$task sh \"$@\" >&2; done\n"
                        "echo 1\n");
  expect (
      "chmod +x sbatch; name=$(printf '%s\\n`touch made`' \"$TEXT\"); cp s.xml \"$name\"\n"
      "set -- \"$name\" --set \"title=$name\" --vary A.e.decay=0:1:3\n"
      "cli sweep \"$@\" --csv whole.csv && cli sweep \"$@\" --slurm job --shards 2 --csv \"$name.csv\" &&"
      "PATH=$PWD:$PATH sh job && cmp whole.csv \"$name.csv\" && find . -name made",
      0, "Submitted job array 1 and merge job 1.\n", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sentences", test_sentences);
  g_test_add_func ("/tables", test_tables);
  g_test_add_func ("/documents", test_documents);
  g_test_add_func ("/slurm-script", test_slurm_script);
  return run_in_temporary_folder ();
}
