/* What "run --emotionml" writes, read back with an XML parser. */

#include <libxml/parser.h>
#include <libxml/xpath.h>
#include <libxml/xpathInternals.h>

#include "cli/shell.h"

#define W3C "http://www.w3.org/TR/emotion-voc/xml#"
#define OF(agent, name) "//e:emotion[e:reference/@uri='#agent-" agent "']/e:*[@name='" name "']"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlXPathContext, xmlXPathFreeContext)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlXPathObject, xmlXPathFreeObject)

static void
assert_xpath (xmlDoc *document, const char *path, const char *expected)
{
  g_autoptr (xmlXPathContext) context = xmlXPathNewContext (document);
  g_autofree char *whole = g_strdup_printf ("string(%s)", path);

  g_test_message ("%s", path);
  xmlXPathRegisterNs (context, BAD_CAST "e", BAD_CAST "http://www.w3.org/2009/10/emotionml");

  g_autoptr (xmlXPathObject) found = xmlXPathEvalExpression (BAD_CAST whole, context);
  g_assert_nonnull (found);
  g_assert_cmpstr ((const char *)found->stringval, ==, expected);
}

/* Checks the rules that hold for every document. */
static xmlDoc *
read_back (void)
{
  xmlDoc *document = xmlReadFile ("out.emotionml", NULL, XML_PARSE_NONET);

  g_assert_nonnull (document);
  assert_xpath (document, "/e:emotionml/@version", "1.0");
  assert_xpath (document, "count(//*[@id = preceding::*/@id or @id = ancestor::*/@id])", "0");
  assert_xpath (document, "count(//e:reference[not(substring(@uri, 2) = //e:info/@id)])", "0");
  assert_xpath (document, "count(//e:category[not(../@category-set) or @value or not(e:trace)])",
                "0");
  assert_xpath (document,
                "count(//e:emotion[@category-set='#temper-categories']"
                "/e:category[not(@name = //e:vocabulary[@id='temper-categories']/e:item/@name)])",
                "0");
  return document;
}

static xmlDoc *
write_out (const char *scenario, const char *options)
{
  g_autofree char *line =
      g_strconcat ("cli run s.xml --emotionml - >out.emotionml ", options, NULL);

  write_file ("s.xml", scenario);
  expect (line, 0, "", NULL);
  return read_back ();
}

static void
test_traces (void)
{
  g_autoptr (xmlDoc) document = write_out (
      "<scenario duration='2s' title='&lt;b> &amp; ]]&gt;'><agent name='Ann' label='A &amp; &lt;i>'>"
      "<emotion name='Fear' start='1' decay='0.25'/><emotion name='bored' base='0.125'/>"
      "<emotion name='grudge'/><emotion name='joy' enabled='false'/><need name='hunger'/></agent>"
      "<agent name='Bob'><emotion name='fear'/><emotion name='happy_for'/><emotion name='GRUDGE'/>"
      "<emotion name='𐐷'/></agent><agent name='Cy'/></scenario>",
      "--every 0.5s");

  assert_xpath (document, OF ("Ann", "fear") "/e:trace/@samples", "1 0.875 0.75 0.625 0.5");
  assert_xpath (document, OF ("Ann", "fear") "/e:trace/@freq", "2Hz");
  assert_xpath (document, OF ("Ann", "fear") "/../@duration", "2000");
  assert_xpath (document, OF ("Ann", "fear") "/../@category-set", W3C "big6");
  assert_xpath (document, OF ("Ann", "bored") "/../@category-set", W3C "everyday-categories");
  assert_xpath (document, OF ("Bob", "fear") "/../@category-set", W3C "occ-categories");
  assert_xpath (document, OF ("Bob", "happy-for") "/../@category-set", W3C "occ-categories");
  assert_xpath (document, OF ("Bob", "grudge") "/../@category-set", "#temper-categories");
  assert_xpath (document, "count(//e:item[@name='grudge' or @name='.x10437.'])", "2");
  assert_xpath (document, "count(//e:trace)", "7");
  assert_xpath (document, "//e:info[@id='agent-Ann']", "A & <i>");
  assert_xpath (document, "substring-after(//e:info[@id='run'], ': ')", "<b> & ]]>");
}

static void
test_mood (void)
{
  g_autoptr (xmlDoc) document = write_out (
      "<scenario duration='1s'><agent name='Ann'><mood/></agent></scenario>", "--every 1s");

  assert_xpath (document, "count(//e:emotion[@dimension-set='" W3C "pad-dimensions']/e:dimension)",
                "3");
  assert_xpath (document, OF ("Ann", "pleasure") "/e:trace/@samples", "0.5 0.5");
}

static void
test_slow_frequency (void)
{
  g_autoptr (xmlDoc) document = write_out (
      "<scenario duration='1s'><agent name='Ann'><emotion name='fear'/></agent></scenario>",
      "--every 1000000s");

  assert_xpath (document, "//e:trace/@freq", "0.000001Hz");
}

/* 100,002 samples, of which the last two come after a stir. */
static void
test_stretches (void)
{
  g_autoptr (xmlDoc) document =
      write_out ("<scenario duration='100001s' step='1s'><agent name='Ann'>"
                 "<emotion name='fear' decay='0.25'/></agent>"
                 "<at time='100000s'><stir agent='Ann' emotion='fear' amount='1'/></at></scenario>",
                 "");

  assert_xpath (document, "string-length(//e:emotion[1]//@samples)", "199999");
  assert_xpath (document, "//e:emotion[1]/@duration", "100000000");
  assert_xpath (document, "//e:emotion[2]/@offset-to-start", "100000000");
  assert_xpath (document, "//e:emotion[2]//@samples", "1 0.75");
}

static void
test_fault_ends_the_document (void)
{
  write_file ("s.xml",
              "<scenario step='1s'><agent name='Ann'><emotion name='fear'/></agent><at time='2s'>"
              "<stir agent='Ann' emotion='fear' amount='1 / Ann.fear'/></at></scenario>");
  expect ("cli run s.xml -q --emotionml out.emotionml", 2, "", "division by zero");

  g_autoptr (xmlDoc) document = read_back ();
  assert_xpath (document, "//@samples", "0 0");
  expect ("cli run s.xml --emotionml s.xml", 2, "", "would be overwritten");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/emotionml/traces", test_traces);
  g_test_add_func ("/emotionml/mood", test_mood);
  g_test_add_func ("/emotionml/slow-frequency", test_slow_frequency);
  g_test_add_func ("/emotionml/stretches", test_stretches);
  g_test_add_func ("/emotionml/fault", test_fault_ends_the_document);
  return run_in_temporary_folder ();
}
