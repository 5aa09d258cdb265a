// Evaluates a Batch's integer form at each pixel. The features that a batch lacks are compiled out.
flat in ivec4 plane;
flat in ivec2 turn;
flat in ivec4 source;
flat in ivec4 colourScale;
flat in ivec4 colourOffset;
flat in ivec2 copyOffset;

uniform sampler2D page;
uniform sampler2D backdrop;
uniform ivec4 tile; // the part of the page that this texture holds: left, top, right, bottom

#if BLEND_BY_FETCH
inout vec4 result;
#else
out vec4 result;
#endif

vec4 texel(ivec2 inPage) {
#if TILED
    inPage -= tile.xy;
#endif
    vec4 unit = texelFetch(page, inPage, 0);
#if TRANSFORMED
    return premultiply(vec4(clamp((ivec4(bytes(unit)) * colourScale + colourOffset) >> 16, 0, 255)));
#else
    return nearest(vec4(unit.rgb, 1.0) * (unit.a * 255.0));
#endif
}

void main() {
    // A GPU converts between floats and integers slowly. So these lines use the bits of floats from 2^23 up.
    uvec2 pixel = floatBitsToUint(gl_FragCoord.xy + (WHOLE - 0.5));
    vec4 tint = intBitsToFloat(ivec4(source.z) >> ivec4(16, 8, 0, 24) & 255 | WHOLE_BITS) - WHOLE;
    ivec2 corner = ivec2(source.x & 0xFFFF, source.x >> 16);
    ivec2 size = ivec2(source.y & 0xFFFF, source.y >> 16);
#if PLACED
    int shift = PLACED_SHIFT;
#else
    int shift = source.w;
#endif
    uvec2 sum = uvec2(plane.xy) + pixel * uvec2(plane.zw);
#if TURNED
    sum += pixel.yx * uvec2(turn);
#endif
    ivec2 at = ivec2(sum);
#if PARTIAL
    if (any(greaterThanEqual(sum, uvec2(size << shift)))) discard;
#endif

#if SOLID
    vec4 colour = tint;
#else
#if FILTERED
    ivec2 fine = (at + (1 << (shift - 9)) - (1 << (shift - 1))) >> (shift - 8);
    ivec2 near = corner + max(fine >> 8, 0);
    ivec2 far = corner + min((fine >> 8) + 1, size - 1);
#elif MAPPED
    ivec2 near = corner + (at >> shift);
#else
    ivec2 near = ivec2(pixel) + copyOffset;
#endif
#if TILED
    if (any(lessThan(near, tile.xy)) || any(greaterThanEqual(near, tile.zw))) discard;
#endif
    vec4 colour = texel(near);
#if FILTERED
    vec4 above = mix256(colour, texel(ivec2(far.x, near.y)), fine.x & 255);
    vec4 below = mix256(texel(ivec2(near.x, far.y)), texel(far), fine.x & 255);
    colour = mix256(above, below, fine.y & 255);
#endif
#if TINTED
    colour = product(colour, tint);
#endif
#endif

#if BLEND_BY_FETCH
    colour += floor(result * (255.0 - colour.a) + 0.5);
#elif BLEND_BY_COPY
    colour += floor(texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0) * (255.0 - colour.a) + 0.5);
#endif
    result = colour * (1.0 / 255.0);
}
