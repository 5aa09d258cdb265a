// The passes of EffectPass, by the formulas given there.
uniform sampler2D scene;
uniform isampler2D curves; // row 0: byte to light level; rows 1 to 16: light level to byte
uniform ivec4 area;
uniform int terms[9];

out vec4 result;

vec4 fetch(ivec2 at) {
    return bytes(texelFetch(scene, area.xy + clamp(at, ivec2(0), area.zw - 1), 0));
}

vec4 filtered(ivec2 fine) {
    ivec2 at = fine >> 8;
    vec4 above = mix256(fetch(at), fetch(at + ivec2(1, 0)), fine.x & 255);
    vec4 below = mix256(fetch(at + ivec2(0, 1)), fetch(at + 1), fine.x & 255);
    return mix256(above, below, fine.y & 255);
}

vec4 darken(vec4 colour, int weight) {
    return mix256(colour, vec4(0.0, 0.0, 0.0, colour.a), weight);
}

int level(int channel, int alpha) {
    return texelFetch(curves, ivec2(min(255, (channel * 255 + alpha / 2) / max(alpha, 1)), 0), 0).r;
}

int encode(ivec3 light, int row) {
    int sum = terms[row] * light.r + terms[row + 1] * light.g + terms[row + 2] * light.b;
    int mixed = clamp((sum + 2048) >> 12, 0, 4095);
    return texelFetch(curves, ivec2(mixed & 255, 1 + (mixed >> 8)), 0).r;
}

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy) - area.xy;
    ivec2 fromCentre = 2 * at + 1 - area.zw;
    vec4 colour = fetch(at);
#if ABERRATION
    ivec2 apart = fromCentre * terms[0] >> 12;
    vec4 red = filtered((at << 8) + apart);
    vec4 blue = filtered((at << 8) - apart);
    colour = vec4(red.r, colour.g, blue.b, max(colour.a, max(red.a, blue.a)));
#elif VIGNETTE
    ivec2 reach = abs(fromCentre) * ivec2(terms[0], terms[1]) >> 16;
    int d = (reach.x * reach.x + reach.y * reach.y) >> 13;
    colour = darken(colour, min(d * d >> 11, 4096) * terms[2] >> 12);
#elif SCANLINES
    colour = darken(colour, at.y % terms[0] * 2 < terms[0] ? 0 : terms[1]);
#elif MATRIX
    ivec4 whole = ivec4(colour);
    ivec3 light = ivec3(level(whole.r, whole.a), level(whole.g, whole.a), level(whole.b, whole.a));
    colour = premultiply(vec4(encode(light, 0), encode(light, 3), encode(light, 6), colour.a));
#endif
    result = colour * (1.0 / 255.0);
}
