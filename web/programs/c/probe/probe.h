// The calls that are inserted into a C or C++ program. capture.js lists their messages.
//
// It comes before the program, and so includes nothing: the program may use any name that
// it has not itself brought in.

#ifndef NQ_PROBE_H
#define NQ_PROBE_H

#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ nq_size;
typedef long long nq_integer;

enum nq_kind { NQ_NOTHING, NQ_NUMBER, NQ_TRUTH, NQ_LETTER, NQ_NAME, NQ_CONTAINER };

typedef struct {
  enum nq_kind kind;
  nq_integer number;
  const char *name;
} nq_value;

typedef nq_value (*nq_reader)(const void *address);

// What to do with a container at an address where one has been seen before.
enum nq_mode { NQ_KNOWN, NQ_CHANGED, NQ_NEW };

typedef struct {
  nq_value result;
  int caller_line;
} nq_call;

// console.c
void nq_start(void);
void nq_ask(int line);
void nq_make_calls(void (*call)(int n));
void nq_write_text(const char *text, nq_size length);
void nq_write_number(nq_integer number);
void nq_write_boards(char ***boards, int count, const int *rows);
void nq_write(const char *signs);

// counts.c
int nq_count(int site);

// events.c. Those that give an int give 1, so that they can stand in a condition.
void nq_record(void);
int nq_begin(int site, int line);
int nq_printing(int site, int line);
int nq_done(int site);
nq_call nq_enter(int site);
void nq_leave(nq_call *call);

// values.c
void nq_reading(enum nq_mode mode);
void nq_item(nq_value value);
void nq_member(const char *name, nq_value value);
nq_value nq_number(nq_integer number);
nq_value nq_read_truth(const void *address);
nq_reader nq_scalar_reader(int type_class, nq_size size);
int nq_open(const void *address, nq_reader type);
void nq_holds(const char *kind, nq_integer length);
nq_value nq_close(void);
// `levels` has an a for each array and a p for each pointer, outermost first. The sizes
// follow: the variable's own, and then that of an element at each level.
nq_value nq_read_levels(const void *address, nq_reader leaf, const char *levels, ...);

// memory.c
void *nq_allocated(void *block, nq_size size);
void *nq_malloc(nq_size size);
void *nq_calloc(nq_size count, nq_size size);
void *nq_realloc(void *block, nq_size size);
void nq_free(void *block);

// hazards.c
void nq_unset(void *block, nq_size size);
void nq_no_result(int line);
void nq_check_index(nq_integer index, nq_integer length, const char *name, int line);
// `whole` is the size of an array, and 0 for a pointer.
nq_integer nq_index(const void *array, nq_size whole, nq_size size, const char *name,
                    int line, int is_read, nq_integer index);

#ifdef __cplusplus
}
#endif

#define NQ_BEGIN(site) nq_begin(site, __LINE__)
#define NQ_PRINTING(site) nq_printing(site, __LINE__)
#define NQ_CALL nq_call nq_own __attribute__((cleanup(nq_leave)))

#define NQ_ASKING(call) (nq_ask(__LINE__), call)
#define NQ_scanf(...) NQ_ASKING(scanf(__VA_ARGS__))
#define NQ_fscanf(...) NQ_ASKING(fscanf(__VA_ARGS__))
#define NQ_fgets(...) NQ_ASKING(fgets(__VA_ARGS__))
// For a pause that nobody is watching, and for a file in place of the console.
#define NQ_SKIP(...) nq_number(1).number

#ifdef __cplusplus
#include "templates.hpp"
#define NQ_READER(variable) nq_type<decltype(variable)>::read
#else
#define NQ_READER(variable)                                                              \
  _Generic((variable), _Bool                                                             \
           : nq_read_truth, default                                                      \
           : nq_scalar_reader(__builtin_classify_type(variable), sizeof(variable)))
#endif

#endif
