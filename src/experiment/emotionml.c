#include "experiment/emotionml.h"

#include <libxml/tree.h>
#include <string.h>

#include "base/i18n.h"
#include "experiment/vocabularies.h"
#include "scenario/edit.h"

enum {
  LONGEST_STRETCH = 100000, /* parsers refuse an attribute of many megabytes */
  TICKS_TO_WHOLE_MS = 10,   /* at the shortest step; offsets are whole milliseconds */
  DECIMALS = 9,
};

typedef struct {
  TemperVocabulary vocabulary;
  const char *name;
  TemperRef ref;
} Item;

/* What is written of each agent of one blueprint. */
typedef struct {
  Item *items;
  int n_items;
  bool is_listed;
} Listing;

struct TemperEmotionml {
  const TemperModel *model;
  gint64 ticks_per_sample;
  TemperTextSink sink;
  void *data;

  TemperArena *arena;
  Listing *listings;     /* by blueprint */
  GHashTable *own_names; /* by folded name, so that spellings are one item */
  GString *text;
  double *samples; /* a stretch of each item of each agent */
  int capacity, n_samples, n_stretches;
  double time; /* of the latest tick */
};

/* A schema allows only the letters that Unicode had in 1998, so others are written as .xHEX. */
static const char *
token_of (TemperArena *arena, const char *name)
{
  g_autoptr (GString) token = g_string_new (NULL);

  for (; *name; name = g_utf8_next_char (name)) {
    char letter[8] = { 0 };
    g_unichar_to_utf8 (g_utf8_get_char (name), letter);
    if (xmlValidateNMToken ((const xmlChar *)letter, 0) == 0)
      g_string_append (token, letter);
    else
      g_string_append_printf (token, ".x%X.", g_utf8_get_char (name));
  }
  return temper_arena_strdup (arena, token->str);
}

/* Without an exponent, which a frequency may not have. */
static void
append_decimal (GString *out, double value, int decimals)
{
  const TemperDigits digits = temper_digits_fixed (value, decimals);
  gssize length = (gssize)strlen (digits.text);

  while (digits.text[length - 1] == '0')
    length--;
  g_string_append_len (out, digits.text, length - (digits.text[length - 1] == '.'));
}

static void
hand_over (TemperEmotionml *self)
{
  self->sink (self->text, self->data);
  g_string_truncate (self->text, 0);
}

/* Declares the item if it is new. */
static const char *
own_name_for (TemperEmotionml *self, const char *name)
{
  g_autofree char *key = temper_name_fold (name);
  const char *token = g_hash_table_lookup (self->own_names, key);

  if (token)
    return token;
  if (g_hash_table_size (self->own_names) == 0)
    g_string_append_printf (self->text, "  <vocabulary type=\"category\" id=\"%s\">\n",
                            temper_vocabulary_info (TEMPER_VOCABULARY_OWN)->id);
  token = token_of (self->arena, name);
  g_string_append_printf (self->text, "    <item name=\"%s\"/>\n", token);
  g_hash_table_insert (self->own_names, g_steal_pointer (&key), (char *)token);
  return token;
}

static void
list_emotions (TemperEmotionml *self, Listing *listing, const TemperBlueprint *blueprint)
{
  for (int i = 0; i < blueprint->n_gauges; i++) {
    const TemperGauge *gauge = &blueprint->gauges[i];
    if (gauge->is_need || !gauge->is_enabled)
      continue;

    const TemperVocabulary vocabulary = temper_vocabulary_choose (blueprint, i);
    const char *name = vocabulary == TEMPER_VOCABULARY_OWN
                           ? own_name_for (self, gauge->part->name)
                           : temper_vocabulary_find (vocabulary, gauge->part->name);
    *TEMPER_APPEND (self->arena, listing->items, listing->n_items) =
        (Item){ vocabulary, name, { TEMPER_READING_LEVEL, i } };
  }
}

static void
list_mood (TemperEmotionml *self, Listing *listing, const TemperBlueprint *blueprint)
{
  for (const char *const *name = temper_vocabulary_info (TEMPER_VOCABULARY_PAD)->items; *name;
       name++) {
    g_autofree char *path = g_strconcat ("mood.", *name, NULL);
    Item item = { TEMPER_VOCABULARY_PAD, *name };

    if (temper_blueprint_resolve (blueprint, temper_tail_new (self->arena, path), &item.ref))
      *TEMPER_APPEND (self->arena, listing->items, listing->n_items) = item;
  }
}

static Listing *
listing_of (const TemperEmotionml *self, TemperThingId agent)
{
  return &self->listings[self->model->things[agent].blueprint->index];
}

/* Writes our own vocabulary on the way, and gives the number of traces. */
static gsize
list_agents (TemperEmotionml *self)
{
  gsize n_traces = 0;

  for (TemperThingId agent = 0; agent < self->model->n_agents; agent++) {
    Listing *listing = listing_of (self, agent);
    if (!listing->is_listed) {
      list_emotions (self, listing, self->model->things[agent].blueprint);
      list_mood (self, listing, self->model->things[agent].blueprint);
      listing->is_listed = true;
    }
    n_traces += (gsize)listing->n_items;
  }
  if (g_hash_table_size (self->own_names) > 0)
    g_string_append (self->text, "  </vocabulary>\n");
  return n_traces;
}

static void
append_head (GString *text, const TemperModel *model)
{
  g_string_append_printf (
      text,
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<emotionml version=\"1.0\" xmlns=\"http://www.w3.org/2009/10/emotionml\">\n"
      "  <info id=\"run\">Temper " TEMPER_VERSION ", seed %s%s",
      temper_digits ((double)model->seed).text, model->title ? ": " : "");
  temper_markup_append_value (text, model->title ? model->title : "", '>');
  g_string_append (text, "</info>\n");
}

TemperEmotionml *
temper_emotionml_new (const TemperModel *model, gint64 ticks_per_sample, TemperTextSink sink,
                      void *data)
{
  TemperEmotionml *self = g_new (TemperEmotionml, 1);

  *self = (TemperEmotionml){
    model,
    ticks_per_sample,
    sink,
    data,
    .arena = temper_arena_new (),
    .own_names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .text = g_string_new (NULL),
  };
  self->listings = TEMPER_NEW (self->arena, Listing, model->n_blueprints);
  append_head (self->text, model);

  const gsize n_traces = list_agents (self);
  const int room = (int)CLAMP (TEMPER_EMOTIONML_BUDGET / MAX (n_traces, 1), 1, LONGEST_STRETCH);
  self->capacity = (int)MIN (room > TICKS_TO_WHOLE_MS ? room - room % TICKS_TO_WHOLE_MS : room,
                             model->last_tick / ticks_per_sample + 1);
  self->samples = TEMPER_NEW (self->arena, double, n_traces *(gsize)self->capacity);
  return self;
}

void
temper_emotionml_free (TemperEmotionml *self)
{
  g_string_free (self->text, TRUE);
  g_hash_table_unref (self->own_names);
  temper_arena_free (self->arena);
  g_free (self);
}

static double
period_of (const TemperEmotionml *self)
{
  return (double)self->ticks_per_sample * self->model->step;
}

static const char *
element_of (TemperVocabulary vocabulary)
{
  return vocabulary == TEMPER_VOCABULARY_PAD ? "dimension" : "category";
}

static void
append_trace (TemperEmotionml *self, const Item *item, const double *samples)
{
  const double period = period_of (self);

  g_string_append_printf (self->text, "    <%s name=\"%s\"><trace freq=\"",
                          element_of (item->vocabulary), item->name);
  append_decimal (self->text, 1 / period, DECIMALS + (int)fmax (ceil (log10 (period)), 0));
  g_string_append (self->text, "Hz\" samples=\"");
  for (int i = 0; i < self->n_samples; i++) {
    g_string_append (self->text, i > 0 ? " " : "");
    append_decimal (self->text, samples[i], DECIMALS);
  }
  g_string_append_printf (self->text, "\"/></%s>\n", element_of (item->vocabulary));
  hand_over (self);
}

static void
open_emotion (TemperEmotionml *self, const char *agent, TemperVocabulary vocabulary)
{
  const TemperVocabularyInfo *info = temper_vocabulary_info (vocabulary);
  const double period = 1000 * period_of (self);
  const double offset = round (period * self->n_stretches * self->capacity);
  const double end = fmin (period * self->n_samples + offset, round (1000 * self->time));

  g_string_append_printf (
      self->text,
      "  <emotion id=\"%s-%s-%d\" %s-set=\"%s#%s\" time-ref-uri=\"#run\" offset-to-start=\"%s\""
      " duration=\"%s\">\n",
      info->id, agent, self->n_stretches + 1, element_of (vocabulary), info->document, info->id,
      temper_digits_fixed (offset, 0).text, temper_digits_fixed (fmax (end - offset, 0), 0).text);
}

static bool
uses (const Listing *listing, TemperVocabulary vocabulary)
{
  for (int i = 0; i < listing->n_items; i++)
    if (listing->items[i].vocabulary == vocabulary)
      return true;
  return false;
}

/* An <emotion> can use only one vocabulary of categories, so an agent has one for each. The very
 * first of them holds what the references point to. */
static void
append_agent (TemperEmotionml *self, TemperThingId agent, const double *samples)
{
  const Listing *listing = listing_of (self, agent);
  g_autoptr (TemperArena) scratch = temper_arena_new ();
  const char *name = token_of (scratch, self->model->things[agent].name);
  g_autofree char *escaped = g_uri_escape_string (name, NULL, FALSE);
  bool is_introduced = self->n_stretches > 0;

  for (TemperVocabulary vocabulary = 0; vocabulary < TEMPER_N_VOCABULARIES; vocabulary++) {
    if (!uses (listing, vocabulary))
      continue;
    open_emotion (self, name, vocabulary);
    if (!is_introduced) {
      g_string_append_printf (self->text, "    <info id=\"agent-%s\">", name);
      temper_markup_append_value (self->text, self->model->things[agent].written_label, '>');
      g_string_append (self->text, "</info>\n");
      is_introduced = true;
    }
    for (int i = 0; i < listing->n_items; i++)
      if (listing->items[i].vocabulary == vocabulary)
        append_trace (self, &listing->items[i], samples + (gsize)i * (gsize)self->capacity);
    g_string_append_printf (
        self->text, "    <reference role=\"experiencedBy\" uri=\"#agent-%s\"/>\n  </emotion>\n",
        escaped);
  }
}

static void
write_stretch (TemperEmotionml *self)
{
  const double *samples = self->samples;

  for (TemperThingId agent = 0; agent < self->model->n_agents; agent++) {
    append_agent (self, agent, samples);
    samples += (gsize)listing_of (self, agent)->n_items * (gsize)self->capacity;
  }
  self->n_stretches++;
  self->n_samples = 0;
}

void
temper_emotionml_observe (TemperEmotionml *self, TemperSim *sim)
{
  self->time = temper_sim_time (sim);
  if (temper_sim_tick (sim) % self->ticks_per_sample != 0)
    return;
  if (self->n_samples == self->capacity)
    write_stretch (self);

  gsize place = (gsize)self->n_samples++;
  for (TemperThingId agent = 0; agent < self->model->n_agents; agent++) {
    const Listing *listing = listing_of (self, agent);
    for (int i = 0; i < listing->n_items; i++, place += (gsize)self->capacity) {
      const Item *item = &listing->items[i];
      const double value = temper_sim_read (sim, agent, item->ref.reading, item->ref.index).number;

      /* Every scale goes from 0 to 1, so a mood's neutral point is 0.5. */
      self->samples[place] = item->vocabulary == TEMPER_VOCABULARY_PAD ? (value + 1) / 2 : value;
    }
  }
}

void
temper_emotionml_finish (TemperEmotionml *self)
{
  if (self->n_samples > 0)
    write_stretch (self);
  g_string_append (self->text, "</emotionml>\n");
  hand_over (self);
}
