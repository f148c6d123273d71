#include <zlib.h>

// deflateInit2 is a macro, which Swift doesn't import. 15 + 16 asks for the largest window and a gzip wrapper.
static inline int start_gzip(z_stream *stream, int level) {
    return deflateInit2(stream, level, Z_DEFLATED, 15 + 16, 8, Z_DEFAULT_STRATEGY);
}
