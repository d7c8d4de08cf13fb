#include "paint/export.h"
bool
temper_image_format_for (const char *path, TemperImageFormat *format)
{
  return false;
}
GBytes *
temper_export_chart (TemperTrace *trace, TemperImageFormat format)
{
  return NULL;
}
GBytes *
temper_export_picture (TemperTrace *trace, TemperImageFormat format)
{
  return NULL;
}
