#pragma once

#include "base/diagnostics.h"

enum { TEMPER_LARGEST_FILE = 16 * 1024 * 1024 };

/* How a file was stored, so that saving can store it the same way. Line ends are never touched. */
typedef struct {
  char charset[32];
  bool has_byte_order_mark;
} TemperEncoding;

#define TEMPER_ENCODING_UTF8 ((TemperEncoding){ "UTF-8", false })

/* Replaces the bytes with the file's, and stops just past the limit, so that an endless device is
 * refused like any large file. Gives 0 or an errno. */
int temper_bytes_read (const char *path, GString *bytes);

/* The text as UTF-8, or NULL with the reason in diagnostics. */
char *temper_text_decode (const char *path, const char *bytes, gsize length,
                          TemperEncoding *encoding, TemperDiagnostics *diagnostics);
char *temper_text_read (const char *path, TemperEncoding *encoding, TemperDiagnostics *diagnostics);

/* Keeps the former byte order mark or UTF-16, and else goes by the text's declaration. A character
 * that the encoding lacks is written as a character reference. */
GBytes *temper_text_encode (const char *text, const TemperEncoding *former, GError **error);
