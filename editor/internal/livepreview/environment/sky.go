package environment

import (
	"math"
	"sync"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets"
)

// A place in the sky is a bearing, in turns clockwise from 1 at −Z, and an elevation, which is a slope.

const (
	ridgeCount = 3
	// ridgeSamples is how many heights go round the horizon.
	ridgeSamples = 1 << 14
	// The usual view sees only this far above the horizon, so the detail is kept low.
	highestRidge = 0.085
	turn         = 2 * math.Pi
)

// tables are what all skies are drawn from.
type tables struct {
	noise *field
	// ridges are the elevations of mountains, hills and a line of trees.
	ridges [ridgeCount][ridgeSamples]float32
}

var skyTables = sync.OnceValue(func() *tables {
	t := &tables{noise: new(field)}
	cloud, _ := assets.Disk(".").Texture("builtin:cloud") // It is built in, so it is never missing.
	for i := range t.noise {
		t.noise[i] = cloud.Image().RGBAAt(i%fieldSide, i/fieldSide).A
	}
	for i := range ridgeSamples {
		bearing := float32(i) / ridgeSamples
		t.ridges[0][i] = highestRidge * saturate(1.35*peaks(bearing, 47, 6, 1)-0.1)
		t.ridges[1][i] = 0.004 + 0.04*peaks(bearing, 23, 6, 2)
		t.ridges[2][i] = 0.002 + 0.007*peaks(bearing, 37, 2, 3) + trees(bearing)
	}
	return t
})

// peaks is a jagged line round the horizon, from 0 to 1: octaves of straight slopes between random heights.
func peaks(bearing float32, count, octaves, seed int) (height float32) {
	weight := float32(0.55)
	for octave := range octaves {
		i, along := split(bearing * float32(count))
		from, to := random(i, 8*seed+octave), random((i+1)%count, 8*seed+octave)
		height += weight * (from + (to-from)*along)
		count, weight = 2*count+1, 0.45*weight
	}
	return height
}

// trees is the outline of stands of conifers.
func trees(bearing float32) (height float32) {
	const count = 1100
	nearest, _ := split(bearing * count)
	for i := nearest - 2; i <= nearest+2; i++ {
		n := (i + count) % count
		stand := smoothstep(0.25, 0.5, peaks(float32(n)/count, 53, 2, 4))
		top := stand * (0.007 + 0.011*random(n, 41))
		height = max(height, top-0.017*abs(bearing*count-float32(i)-random(n, 40)))
	}
	return height
}

type skyPainter struct {
	palette *palette
	tables  *tables
}

// at gives the colour in a direction, for a pixel that spans some radians.
func (s skyPainter) at(direction engine.Vec3, pixel float32) rgb {
	p := s.palette
	elevation := direction.Y / (sqrt(direction.X*direction.X+direction.Z*direction.Z) + 1e-6)
	if elevation < -pixel {
		return p.groundHaze.mix(p.floor, smoothstep(0, -0.6, elevation))
	}
	bearing := float32(math.Atan2(float64(direction.X), float64(-direction.Z))/turn + 1)
	c := p.horizon.mix(p.sky, elevation/(elevation+0.11)).mix(p.zenith, elevation/(elevation+0.6))
	if p.night {
		c = withMoon(c.plus(starlight(bearing, elevation, pixel)), bearing, elevation, pixel, s.tables.noise)
	}
	// Clouds lie on a shallow dome, so that they flatten towards the horizon.
	along := 0.2 / (direction.Y + 0.13*direction.Length())
	u, v := direction.X*along, direction.Z*along
	density := 0.75*s.tables.noise.at(0.62*u+0.1, 0.62*v+0.3) + 0.25*s.tables.noise.at(2.3*v, 2.3*u)
	c = c.mix(p.cloud, p.cloudOpacity*smoothstep(0.52, 0.95, density)*smoothstep(0.02, 0.09, elevation))
	if elevation < highestRidge+pixel {
		c = s.withRidges(c, bearing, elevation, pixel)
	}
	return c
}

func (s skyPainter) withRidges(c rgb, bearing, elevation, pixel float32) rgb {
	// Four samples across the pixel smooth the trees' steep sides.
	step := pixel / 4 / turn
	for layer := range ridgeCount {
		heights := &s.tables.ridges[layer]
		var cover, top float32
		for sample := range 4 {
			i, along := split((bearing + (float32(sample)-1.5)*step) * ridgeSamples)
			from, to := heights[i&(ridgeSamples-1)], heights[(i+1)&(ridgeSamples-1)]
			top = from + (to-from)*along
			cover += saturate((top-elevation)/pixel+0.5) / 4
		}
		if cover == 0 {
			continue
		}
		rock := s.palette.ridges[layer].times(0.965 + 0.07*s.tables.noise.at(24*bearing+0.3*float32(layer), 7*elevation))
		foot := [ridgeCount]float32{0.06, 0.028, 0.009}[layer]
		mist := s.palette.horizon.mix(s.palette.groundHaze, float32(layer)/(ridgeCount-1))
		strength := [ridgeCount]float32{0.6, 0.6, 1}[layer]
		fade := saturate(1 - elevation/foot)
		c = c.mix(rock.mix(mist, strength*fade*fade), cover)
	}
	return c
}

// starlight puts a star in some cells of a grid over the sky.
func starlight(bearing, elevation, pixel float32) rgb {
	const cells = 420
	const side = turn / cells
	// This is Mercator's projection, whose cells stay square as they shrink towards the zenith.
	shrink := sqrt(1 + elevation*elevation)
	column, x := split(bearing * cells)
	row, y := split(float32(math.Log(float64(elevation+shrink))) / side)
	column %= cells
	brightness := 1 - 6*shrink*shrink*random(column, row)
	if brightness <= 0 {
		return rgb{}
	}
	x, y = x-0.2-0.6*random(column, row+1000), y-0.2-0.6*random(column, row+2000)
	radius := min((1+0.6*brightness)*pixel*shrink/side, 0.2)
	light := smoothstep(radius, 0, sqrt(x*x+y*y)) * (0.15 + 0.85*brightness*brightness*brightness)
	return hex(0xdce6ff).times(light * smoothstep(0.02, 0.1, elevation))
}

func withMoon(c rgb, bearing, elevation, pixel float32, noise *field) rgb {
	const moonBearing, moonElevation, radius = 0.04, 0.115, 0.014
	x, y := (bearing-1-moonBearing)*turn, elevation-moonElevation
	distance := sqrt(x*x + y*y)
	c = c.plus(hex(0x5a6c9c).times(0.5 / (1 + distance*distance/(5*radius*radius))))
	if cover := saturate((radius-distance)/pixel + 0.5); cover > 0 {
		return c.mix(hex(0xe9edf5).times(0.84+0.16*noise.at(14*x, 14*y)), cover)
	}
	return c
}
