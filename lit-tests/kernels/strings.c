// The functions of <string.h>, each at the edge of its limit.
// RUN: run-shader %s --entry k --workgroup-size 1 -X-fno-builtin

#include <string.h>
#include <wchar.h>

static const char *name(int number) {
  static const char names[][6] = {"zero", "one", "two", "three"};
  return names[number];
}

void k(const wchar_t *in, char *text, int *out) {
  strcat(strcpy(text, name(in[0])), name(in[1]));
  out[0] = strchr(text, 'o') - text;
  out[1] = strchr(text, in[3]) - text;
  out[2] = !strchr(text, 'z');
  out[3] = (char *)memchr(text, 'e', in[0] + 1) - text;
  out[4] = !memchr(text, 'e', in[0]);
  out[5] = strcmp(text, name(in[0])) > 0;
  out[6] = strcmp(text + 5, name(in[1]));
  out[7] = strncmp(text, name(in[2]), in[1]);
  out[8] = strncmp(text, name(in[2]), in[2]) < 0;
  out[9] = stpcpy(text + 9, name(in[2])) - text;
  out[10] = wcslen(in);
}

// BUFFER: 0 i32 3 1 2 0
// BUFFER: 1 u8 255*16
// BUFFER: 2 i32 -1*11
// EXPECT: 1 u8 116 104 114 101 101 111 110 101 0 116 119 111 0
// EXPECT: 2 i32 5 8 1 3 1 1 0 0 1 12 3
