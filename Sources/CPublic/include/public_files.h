#include <stddef.h>

/// A file from Public/, compiled into the binary.
typedef struct {
    const char *_Nonnull path;
    const unsigned char *_Nonnull bytes;
    size_t length;
} public_file;

size_t public_file_count(void);
public_file public_file_at(size_t index);
