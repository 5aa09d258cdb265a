// Colours are whole numbers from 0 to 255 held in floats, where this arithmetic is exact. Each function mirrors Argb.

vec4 bytes(vec4 unit) {
    return floor(unit * 255.0 + 0.5);
}

// (a * b + 127) / 255. The quotient is never within 1/510 of a half, so rounding it is safe.
vec4 product(vec4 a, vec4 b) {
    return floor(a * b * (1.0 / 255.0) + 0.5);
}

vec4 premultiply(vec4 straight) {
    return product(vec4(straight.rgb, 255.0), straight.aaaa);
}

vec4 mix256(vec4 from, vec4 to, int weight) {
    return floor(from + (to - from) * (float(weight) * (1.0 / 256.0)) + 0.5);
}
