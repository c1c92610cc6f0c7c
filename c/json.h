// Writes JSON. Whatever has structure crosses to JavaScript as this text, so that no
// script needs to know how a struct is laid out. Inside a list, `key` is NULL.
#pragma once

#include "rules/square.h"

// Ample for a frame at MAX_N with a queen on every square.
enum { JSON_CAPACITY = 1 << 17 };

typedef struct {
  int length;
  char text[JSON_CAPACITY];
} Json;

// `bracket` is one of { [ to open, and } ] to close.
void json_open(Json *out, const char *key, char bracket);
void json_close(Json *out, char bracket);

// At most four decimals are written. `text` must need no escapes.
void json_number(Json *out, const char *key, double number);
void json_text(Json *out, const char *key, const char *text);
void json_bool(Json *out, const char *key, bool value);
void json_list(Json *out, const char *key, const int *numbers, int count);
void json_square(Json *out, const char *key, Square square);
// As n binary digits, column 0 first, the way the row looks on the board.
void json_mask(Json *out, const char *key, Mask columns, int n);
// A whole board: one mask for each of its n rows.
void json_masks(Json *out, const char *key, const Mask *rows, int n);
