// Colours are whole numbers from 0 to 255 held in floats, where this arithmetic is exact. Each function mirrors Argb.

// From this float up, the low bits are a whole number.
const float WHOLE = 8388608.0;
const int WHOLE_BITS = 0x4B000000;

// Rounds a value from 0 to 255 that is not near a half. On a GPU this is faster than floor. The mask keeps the compiler
// from cancelling the addition against the subtraction.
vec4 nearest(vec4 value) {
    return intBitsToFloat(floatBitsToInt(value + WHOLE) & (WHOLE_BITS | 0x1FF)) - WHOLE;
}

vec4 bytes(vec4 unit) {
    return floor(unit * 255.0 + 0.5);
}

// (a * b + 127) / 255. The quotient is never within 1/510 of a half, so rounding it is safe.
vec4 product(vec4 a, vec4 b) {
    return nearest(a * b * (1.0 / 255.0));
}

vec4 premultiply(vec4 straight) {
    return product(vec4(straight.rgb, 255.0), straight.aaaa);
}

vec4 mix256(vec4 from, vec4 to, int weight) {
    return floor(from + (to - from) * (float(weight) * (1.0 / 256.0)) + 0.5);
}
