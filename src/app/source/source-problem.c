#include "app/source/source-problem.h"

#include "app/widgets.h"
#include "base/i18n.h"

static char *
describe_place (TemperDocument *document, const TemperDiagnostic *problem)
{
  g_autofree char *file = g_filename_display_basename (problem->path ? problem->path : "");

  if (problem->line == 0)
    return g_strdup (problem->path ? file : "");
  if (temper_document_find_file (document, problem->path) == 0)
    return g_strdup_printf (_ ("Line %d"), problem->line);
  return g_strdup_printf (_ ("%s, line %d"), file, problem->line);
}

GtkWidget *
temper_problem_row_new (TemperDocument *document, const TemperDiagnostic *problem)
{
  const bool is_error = problem->severity == TEMPER_ERROR;
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkWidget *icon =
      gtk_image_new_from_icon_name (is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
  g_autofree char *place = describe_place (document, problem);
  g_autofree char *name = g_strdup_printf ("%s: %s", place, problem->message);
  GtkWidget *where = g_object_new (GTK_TYPE_LABEL, "label", place, "yalign", 0.0, NULL);
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable",
                    temper_document_find_file (document, problem->path) != TEMPER_NONE, NULL);

  gtk_widget_add_css_class (icon, is_error ? "error" : "warning");
  gtk_widget_set_valign (icon, GTK_ALIGN_START);
  temper_widget_set_name (icon, is_error ? _ ("Error") : _ ("Warning"));
  gtk_widget_add_css_class (where, "dim-label");
  gtk_box_append (box, icon);
  gtk_box_append (box,
                  g_object_new (GTK_TYPE_LABEL, "label", problem->message, "xalign", 0.0, "hexpand",
                                TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  gtk_box_append (box, where);
  temper_widget_set_name (row, name);
  return row;
}
