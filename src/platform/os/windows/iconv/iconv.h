#pragma once

#include <cstddef>

// MinGW has no iconv. This header provides the part that the game uses, through the Windows API: to
// UTF-8, from UTF-16LE, UTF-16BE or CP1252.

using iconv_t = struct IconvSource*;

iconv_t iconv_open(const char* to, const char* from);
std::size_t iconv(iconv_t source, char** in, std::size_t* in_left, char** out, std::size_t* room);
int iconv_close(iconv_t source);
