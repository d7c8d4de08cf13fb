#include "app/compat.h"

#include <adwaita.h>

#include "app/widgets.h"
#include "app/window/crowding.h"
#include "base/i18n.h"

typedef struct {
  GtkWindow *window;
  TemperPathFunc on_path;
  TemperReplyFunc on_answer;
} Question;

static void
question_free (gpointer data, GClosure *closure)
{
  Question *question = data;

  g_object_unref (question->window);
  g_free (question);
}

static void
await_response (gpointer dialog, GCallback handler, Question question)
{
  g_object_ref (question.window);
  g_signal_connect_data (dialog, "response", handler, g_memdup2 (&question, sizeof question),
                         question_free, 0);
}

static void
on_file_response (GtkFileChooser *chooser, int response, const Question *question)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  question->on_path (question->window, file ? g_file_peek_path (file) : NULL);
  g_object_unref (chooser);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *pattern)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_pattern (filter, pattern);
  gtk_file_chooser_add_filter (chooser, filter);
}

static void
ask_for_file (GtkFileChooserNative *dialog, const char *beside, const char *suggested_name,
              Question question)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dialog);

  if (beside) {
    g_autoptr (GFile) file = g_file_new_for_path (beside);
    g_autoptr (GFile) folder = g_file_get_parent (file);
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  }
  if (suggested_name)
    gtk_file_chooser_set_current_name (chooser, suggested_name);
  await_response (dialog, G_CALLBACK (on_file_response), question);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

void
temper_dialog_choose_file (GtkWindow *window, const char *beside, const char *suggested_name,
                           TemperPathFunc func)
{
  GtkFileChooserNative *dialog =
      suggested_name ? gtk_file_chooser_native_new (_ ("Save Scenario"), window,
                                                    GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL)
                     : gtk_file_chooser_native_new (_ ("Open Scenario"), window,
                                                    GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dialog);

  add_filter (chooser, _ ("Scenarios"), "*.[xX][mM][lL]");
  add_filter (chooser, _ ("All files"), "*");
  ask_for_file (dialog, beside, suggested_name, (Question){ window, .on_path = func });
}

void
temper_dialog_choose_export (GtkWindow *window, const char *beside, const char *suggested_name,
                             TemperPathFunc func)
{
  ask_for_file (
      gtk_file_chooser_native_new (_ ("Export"), window, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL),
      beside, suggested_name, (Question){ window, .on_path = func });
}

static void
on_answer (AdwMessageDialog *dialog, const char *response, const Question *question)
{
  question->on_answer (question->window,
                       g_str_equal (response, "suggested")     ? TEMPER_REPLY_SUGGESTED
                       : g_str_equal (response, "destructive") ? TEMPER_REPLY_DESTRUCTIVE
                                                               : TEMPER_REPLY_CANCEL);
}

void
temper_dialog_ask (GtkWindow *window, const TemperQuestion *question, TemperReplyFunc func)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, question->heading, question->body));

  adw_message_dialog_add_responses (dialog, "cancel", question->cancel, "destructive",
                                    question->destructive, NULL);
  adw_message_dialog_set_response_appearance (dialog, "destructive", ADW_RESPONSE_DESTRUCTIVE);
  if (question->suggested) {
    adw_message_dialog_add_response (dialog, "suggested", question->suggested);
    adw_message_dialog_set_response_appearance (dialog, "suggested", ADW_RESPONSE_SUGGESTED);
  }
  adw_message_dialog_set_default_response (dialog, question->suggested ? "suggested" : "cancel");
  adw_message_dialog_set_close_response (dialog, "cancel");
  await_response (dialog, G_CALLBACK (on_answer), (Question){ window, .on_answer = func });
  gtk_window_present (GTK_WINDOW (dialog));
}

void
temper_dialog_tell (GtkWindow *window, const char *heading, const char *body)
{
  GtkWidget *dialog = adw_message_dialog_new (window, heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
temper_dialog_choose_picture (GtkWindow *window, TemperPathFunc func)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      _ ("Import Picture"), window, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Pictures"));
  for (const char *const *ending = (const char *const[]){ "png", "jpg", "jpeg", "svg", NULL };
       *ending; ending++)
    gtk_file_filter_add_suffix (filter, *ending);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), filter);
  ask_for_file (dialog, NULL, NULL, (Question){ window, .on_path = func });
}

/* GTK leaves the search of its shortcuts window, and the results, without names. */
static void
name_search (GtkWidget *widget)
{
  const bool is_its_button =
      GTK_IS_TOGGLE_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget));

  if (is_its_button || GTK_IS_SEARCH_ENTRY (widget) || GTK_IS_SCROLLED_WINDOW (widget))
    temper_widget_set_name (widget, _ ("Search"));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    name_search (child);
}

/* Made when asked for, not kept hidden as GtkApplication would: GTK 4.8 answers a screen reader's
 * question about a dialog that has just closed with the last window, and fails on a hidden one. */
void
temper_dialog_shortcuts (GtkWindow *window)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/app/temper/shortcuts.ui");
  GtkWindow *shortcuts = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  name_search (GTK_WIDGET (shortcuts));
  temper_crowding_narrow_shortcuts (GTK_WIDGET (shortcuts));
  gtk_window_set_transient_for (shortcuts, window);
  gtk_window_present (shortcuts);
}

void
temper_dialog_about (GtkWindow *window)
{
  adw_show_about_window (
      window, "application-name", "Temper", "application-icon", TEMPER_APP_ID, "translator-credits",
      _ ("translator-credits"), "version", TEMPER_VERSION, "license-type", GTK_LICENSE_MIT_X11,
      "comments", _ ("Build and understand characters that have emotions, needs and plans."), NULL);
}
