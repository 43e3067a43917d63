package environment

import (
	"image/color"

	"github.com/fxeditor/fxeditor/engine"
)

// towardsLight is the direction of the light that shades the figure and casts its shadow.
var towardsLight = engine.Vec3{X: 0.5, Y: 0.75, Z: 0.45}.Unit()

// A palette is the colours of one time of day.
type palette struct {
	zenith, sky, horizon rgb
	cloud                rgb
	cloudOpacity         float32
	// night adds the stars and the moon.
	night bool
	// ridges go from the farthest to the nearest. Each fades to groundHaze at its foot.
	ridges     [ridgeCount]rgb
	groundHaze rgb

	floor rgb
	// The figure goes from shade to lit as it faces the light, and has rim added at its outline.
	shade, lit, rim rgb
}

// The day is a little muted, so that added light still shows against it.
var day = palette{
	zenith: hex(0x2f62ad), sky: hex(0x5e98d6), horizon: hex(0xc3d6e4), cloud: hex(0xf4f5f7), cloudOpacity: 0.8,
	ridges: [...]rgb{hex(0x8ba5c4), hex(0x64849f), hex(0x3b5c5e)}, groundHaze: hex(0x93a5ac),
	floor: hex(0x75726c), shade: hex(0x596270), lit: hex(0xe0dcd4), rim: hex(0x1a222c),
}

var night = palette{
	zenith: hex(0x03050d), sky: hex(0x0a1128), horizon: hex(0x263358), cloud: hex(0x39456a), cloudOpacity: 0.45, night: true,
	ridges: [...]rgb{hex(0x182140), hex(0x0f1730), hex(0x070b18)}, groundHaze: hex(0x141b30),
	floor: hex(0x262b38), shade: hex(0x161a27), lit: hex(0x6d778f), rim: hex(0x1c2740),
}

// paletteFor gives a sky's palette or, with no sky, a neutral one that suits the background.
func paletteFor(sky Sky, background color.RGBA) *palette {
	switch sky {
	case Day:
		return &day
	case Night:
		return &night
	}
	c := rgbOf([]uint8{background.R, background.G, background.B})
	lightness := saturate(2 * (0.3*c.r + 0.6*c.g + 0.1*c.b))
	return &palette{
		floor: hex(0x24262b).mix(hex(0x808186), lightness),
		shade: hex(0x25282e).mix(hex(0x5c5f66), lightness), lit: hex(0x94979e).mix(hex(0xdcdcde), lightness), rim: hex(0x14161a),
	}
}
