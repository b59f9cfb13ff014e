#pragma once

#ifndef GAIN
#define GAIN 1
#endif

static const float exposure = 1.25 * GAIN;
