#pragma once

static const float exposure = 1.25;
