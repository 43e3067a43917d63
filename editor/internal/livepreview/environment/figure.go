package environment

import (
	"sync"

	"github.com/fxeditor/fxeditor/engine"
)

// A limb is a capsule that tapers. The figure is the smooth union of some, and of their mirror images.
type limb struct {
	from, to             engine.Vec3
	fromRadius, toRadius float32
	// blend is how far it melts into the limbs before it.
	blend float32
}

func at(x, y, z float32) engine.Vec3 { return engine.Vec3{X: x, Y: y, Z: z} }

// limbs are the figure's left half. It is seven and a half heads tall, and faces +Z.
var limbs = [...]limb{
	{at(0.058, 1.375, 0.002), at(0.032, 1.2, 0.006), 0.112, 0.095, 0.01},     // chest
	{at(0.03, 1.18, 0.006), at(0.035, 1.04, 0.004), 0.088, 0.09, 0.03},       // waist
	{at(0.04, 1.0, -0.004), at(0.066, 0.94, -0.022), 0.09, 0.095, 0.03},      // hips
	{at(0.02, 1.49, -0.032), at(0.17, 1.445, -0.018), 0.042, 0.042, 0.04},    // shoulder
	{at(0.018, 1.5, -0.022), at(0.014, 1.63, -0.01), 0.053, 0.047, 0.02},     // neck
	{at(0.012, 1.711, -0.016), at(0.012, 1.711, 0.012), 0.087, 0.086, 0.015}, // skull
	{at(0.014, 1.68, 0.022), at(0.02, 1.612, 0.046), 0.076, 0.047, 0.015},    // face
	{at(0.198, 1.428, -0.014), at(0.252, 1.16, -0.028), 0.056, 0.039, 0.02},  // upper arm
	{at(0.258, 1.11, -0.022), at(0.295, 0.9, 0.024), 0.042, 0.025, 0.015},    // forearm
	{at(0.302, 0.85, 0.018), at(0.3, 0.755, 0.03), 0.023, 0.015, 0.02},       // hand, behind
	{at(0.302, 0.85, 0.046), at(0.3, 0.745, 0.06), 0.023, 0.015, 0.02},       // hand, in front
	{at(0.29, 0.87, 0.052), at(0.274, 0.805, 0.09), 0.017, 0.013, 0.008},     // thumb
	{at(0.09, 0.87, 0.002), at(0.11, 0.52, 0.014), 0.084, 0.052, 0.025},      // thigh
	{at(0.111, 0.49, 0.01), at(0.117, 0.37, -0.016), 0.047, 0.056, 0.012},    // calf
	{at(0.117, 0.36, -0.015), at(0.124, 0.085, -0.02), 0.055, 0.031, 0.004},  // shin
	{at(0.124, 0.034, -0.036), at(0.15, 0.012, 0.135), 0.04, 0.036, 0.04},    // foot
}

// figureLow and figureHigh are the corners of a box that holds the figure with room to spare.
var figureLow, figureHigh = at(-0.36, -0.018, -0.15), at(0.36, FigureHeight+0.03, 0.21)

// nearest gives how far along a segment, from 0 to 1, a point is nearest to it, and how far off it is.
func nearest(point, from, to engine.Vec3) (along, distance float32) {
	axis, offset := to.Sub(from), point.Sub(from)
	along = saturate(offset.Dot(axis) / axis.Dot(axis))
	offset = offset.Sub(axis.Scale(along))
	return along, sqrt(offset.Dot(offset))
}

func (l *limb) radius(along float32) float32 { return l.fromRadius + (l.toRadius-l.fromRadius)*along }

// figureDistance is the signed distance to the figure's surface, negative inside.
func figureDistance(point engine.Vec3) float32 {
	const seam = 0.028 // rounds the crease where the halves meet
	point.X = sqrt(point.X*point.X + seam*seam)
	distance := float32(1)
	for i := range limbs {
		l := &limbs[i]
		along, d := nearest(point, l.from, l.to)
		d -= l.radius(along)
		overlap := saturate(1 - abs(d-distance)/l.blend)
		if d < distance {
			distance = d
		}
		distance -= overlap * overlap * l.blend / 4
	}
	return max(distance, -point.Y)
}

// shadowSide is the side of the square of floor, centred on the figure, that holds its shadow.
const shadowSide = 3.2

// figureShadow is how much the figure darkens the floor: its limbs cast along the light, the more blurred
// the higher they are, and a soft patch round its feet.
var figureShadow = sync.OnceValue(func() *field {
	cast := func(p engine.Vec3, side float32) engine.Vec3 {
		p.X *= side
		return p.Sub(towardsLight.Scale(p.Y / towardsLight.Y))
	}
	shadow := new(field)
	for i := range shadow {
		point := at(float32(i%fieldSide)/fieldSide-0.5, 0, float32(i/fieldSide)/fieldSide-0.5).Scale(shadowSide)
		var dark float32
		for n := range 2 * len(limbs) {
			l, side := &limbs[n/2], float32(n%2*2-1)
			along, distance := nearest(point, cast(l.from, side), cast(l.to, side))
			blur := 0.015 + 0.035*(l.from.Y+(l.to.Y-l.from.Y)*along)
			dark = max(dark, smoothstep(blur, -blur, distance-1.15*l.radius(along)))
		}
		contact := smoothstep(0.3, -0.05, figureDistance(point))
		shadow[i] = uint8(255 * (1 - (1-0.36*dark)*(1-0.35*contact*contact)))
	}
	return shadow
})

// shadowAt reads the shadow at a place on the floor, measured from the figure.
func shadowAt(shadow *field, x, z float32) float32 {
	if abs(x) > shadowSide/2 || abs(z) > shadowSide/2 {
		return 0
	}
	return shadow.at(x/shadowSide+0.5, z/shadowSide+0.5)
}
