/* Shows the suggestions for the cursor's place in GtkSourceView's pop-up. */

#include <string.h>

#include "app/source/source-parts.h"
#include "scenario/completion.h"

#define TEMPER_TYPE_PROPOSAL (temper_proposal_get_type ())
G_DECLARE_FINAL_TYPE (TemperProposal, temper_proposal, TEMPER, PROPOSAL, GObject)

struct _TemperProposal {
  GObject parent;
  GPtrArray *all; /* owns the suggestion */
  const TemperSuggestion *suggestion;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (TemperProposal, temper_proposal, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static void
temper_proposal_finalize (GObject *object)
{
  g_ptr_array_unref (TEMPER_PROPOSAL (object)->all);
  G_OBJECT_CLASS (temper_proposal_parent_class)->finalize (object);
}

static void
temper_proposal_class_init (TemperProposalClass *class)
{
  G_OBJECT_CLASS (class)->finalize = temper_proposal_finalize;
}

static void
temper_proposal_init (TemperProposal *self)
{
}

#define TEMPER_TYPE_PROVIDER (temper_provider_get_type ())
G_DECLARE_FINAL_TYPE (TemperProvider, temper_provider, TEMPER, PROVIDER, GObject)

struct _TemperProvider {
  GObject parent;
  TemperSession *session; /* the editor holds it */
};

/* Unasked, a word that is already whole gets no pop-up, which would swallow the next Enter. */
static bool
is_worth_showing (const GPtrArray *found, const TemperCaret *caret)
{
  const TemperSuggestion *only = found->len == 1 ? found->pdata[0] : NULL;

  return !only || *only->opening || !g_str_equal (only->word, caret->typed);
}

static void
refilter (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
          GListModel *list)
{
  g_auto (TemperCaret) caret = { 0 };
  g_autoptr (GPtrArray) proposals = g_ptr_array_new_with_free_func (g_object_unref);

  temper_source_read_cursor (GTK_TEXT_BUFFER (gtk_source_completion_context_get_buffer (context)),
                             &caret);

  g_autoptr (GPtrArray) found =
      temper_complete (&caret, temper_session_get_model (TEMPER_PROVIDER (provider)->session));
  for (guint i = 0; i < found->len && is_worth_showing (found, &caret); i++) {
    TemperProposal *proposal = g_object_new (TEMPER_TYPE_PROPOSAL, NULL);
    proposal->all = g_ptr_array_ref (found);
    proposal->suggestion = found->pdata[i];
    g_ptr_array_add (proposals, proposal);
  }
  g_list_store_splice (G_LIST_STORE (list), 0, g_list_model_get_n_items (list), proposals->pdata,
                       proposals->len);
}

static GListModel *
populate (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
          GError **error)
{
  GListModel *list = G_LIST_MODEL (g_list_store_new (GTK_SOURCE_TYPE_COMPLETION_PROPOSAL));

  refilter (provider, context, list);
  return list;
}

static gboolean
is_trigger (GtkSourceCompletionProvider *provider, const GtkTextIter *place, gunichar typed)
{
  return typed != 0 && typed < 128 && strchr ("</\"'.(", (int)typed);
}

static void
display (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
         GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell)
{
  const TemperSuggestion *suggestion = TEMPER_PROPOSAL (proposal)->suggestion;
  const GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column (cell);
  const char *text = column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT ? suggestion->word
                     : column == GTK_SOURCE_COMPLETION_COLUMN_AFTER    ? suggestion->sort
                     : column == GTK_SOURCE_COMPLETION_COLUMN_COMMENT  ? suggestion->help
                     : column == GTK_SOURCE_COMPLETION_COLUMN_DETAILS  ? suggestion->help
                                                                       : "";

  gtk_source_completion_cell_set_text (cell, *text ? text : NULL);
}

static void
replace_word (GtkTextBuffer *buffer, const TemperSuggestion *suggestion)
{
  g_auto (TemperCaret) caret = { 0 };
  GtkTextIter start;

  temper_source_read_cursor (buffer, &caret);
  gtk_text_buffer_get_iter_at_mark (buffer, &start, gtk_text_buffer_get_insert (buffer));
  gtk_text_iter_backward_chars (&start, (int)g_utf8_strlen (caret.typed, -1));

  /* A new attribute may be typed hard up against the next. */
  const bool keeps_rest = caret.zone == TEMPER_CARET_ATTRIBUTE && !*caret.typed;
  GtkTextIter end = start;
  gtk_text_iter_forward_chars (&end, keeps_rest ? 0 : (int)g_utf8_strlen (caret.word, -1));

  const bool has_opening = gtk_text_iter_get_char (&end) == (gunichar)*suggestion->opening;
  g_autofree char *closing = g_strconcat (has_opening ? "" : suggestion->closing,
                                          keeps_rest && *caret.word ? " " : "", NULL);
  g_autofree char *text =
      g_strconcat (suggestion->word, has_opening ? "" : suggestion->opening, closing, NULL);

  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text, -1);
  gtk_text_iter_backward_chars (&start, (int)strlen (closing));
  gtk_text_buffer_place_cursor (buffer, &start);
}

static void
show_again (gpointer data)
{
  g_autoptr (GtkSourceView) editor = data;

  if (gtk_widget_has_focus (GTK_WIDGET (editor)))
    gtk_source_completion_show (gtk_source_view_get_completion (editor));
}

static void
activate (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
          GtkSourceCompletionProposal *proposal)
{
  /* Changing the text frees the context and its proposals. */
  GtkSourceView *editor = gtk_source_completion_context_get_view (context);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (editor));
  g_autoptr (TemperProposal) kept = g_object_ref (TEMPER_PROPOSAL (proposal));
  const TemperSuggestion *suggestion = kept->suggestion;

  gtk_text_buffer_begin_user_action (buffer);
  replace_word (buffer, suggestion);
  gtk_text_buffer_end_user_action (buffer);
  /* On to what goes between the quotes or brackets. */
  if (*suggestion->closing)
    g_idle_add_once (show_again, g_object_ref (editor));
}

static void
provider_interface_init (GtkSourceCompletionProviderInterface *interface)
{
  interface->populate = populate;
  interface->refilter = refilter;
  interface->is_trigger = is_trigger;
  interface->display = display;
  interface->activate = activate;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (TemperProvider, temper_provider, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                      provider_interface_init))

static void
temper_provider_class_init (TemperProviderClass *class)
{
}

static void
temper_provider_init (TemperProvider *self)
{
}

void
temper_source_add_completion (GtkSourceView *editor, TemperSession *session)
{
  g_autoptr (TemperProvider) provider = g_object_new (TEMPER_TYPE_PROVIDER, NULL);
  GtkSourceCompletion *completion = gtk_source_view_get_completion (editor);

  provider->session = session;
  g_object_set (completion, "select-on-show", TRUE, "show-icons", FALSE, "page-size", 8, NULL);
  gtk_source_completion_add_provider (completion, GTK_SOURCE_COMPLETION_PROVIDER (provider));
}
