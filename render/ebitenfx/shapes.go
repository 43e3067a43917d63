package ebitenfx

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/render"
)

var unitSquare = [4]render.MeshVertex{
	{Position: [3]float32{-0.5, 0.5}, UV: [2]float32{0, 0}},
	{Position: [3]float32{0.5, 0.5}, UV: [2]float32{1, 0}},
	{Position: [3]float32{0.5, -0.5}, UV: [2]float32{1, 1}},
	{Position: [3]float32{-0.5, -0.5}, UV: [2]float32{0, 1}},
}

// A pose is an instance made ready for its corners.
type pose struct {
	*render.Instance
	// x, y and z are the shape's axes in the world.
	x, y, z engine.Vec3
	// look is what all its corners have in common.
	look      ebiten.Vertex
	nextFrame uint16
}

func (o *pose) set(instance *render.Instance, oriented bool) {
	o.Instance = instance
	o.look = tinted(instance.Color)
	o.nextFrame = instance.Frame
	o.look.ColorA *= 1 - share(instance.Glow)
	o.look.Custom2, o.look.Custom3 = share(instance.FrameMix), share(instance.Erosion)
	if instance.FrameMix > 0 {
		o.nextFrame = instance.NextFrame
	}

	s, c := math.Sincos(float64(instance.Rotation))
	sin, cos := float32(s), float32(c)
	if !oriented {
		o.x, o.y, o.z = engine.Vec3{X: cos, Y: sin}, engine.Vec3{X: -sin, Y: cos}, engine.Vec3{Z: 1}
		return
	}
	axis := instance.Axis.Direction()
	turn := func(v engine.Vec3, along float32) engine.Vec3 {
		return v.Scale(cos).Add(axis.Cross(v).Scale(sin)).Add(axis.Scale(along * (1 - cos)))
	}
	o.x, o.y, o.z = turn(engine.Vec3{X: 1}, axis.X), turn(engine.Vec3{Y: 1}, axis.Y), turn(engine.Vec3{Z: 1}, axis.Z)
}

func share(value uint8) float32 { return float32(value) / 255 }

// tinted gives a vertex with a colour, premultiplied.
func tinted(tint color.NRGBA) ebiten.Vertex {
	alpha := share(tint.A)
	return ebiten.Vertex{ColorR: share(tint.R) * alpha, ColorG: share(tint.G) * alpha, ColorB: share(tint.B) * alpha, ColorA: alpha}
}

func (p *batcher) place(v *ebiten.Vertex, x, y float32, uv [2]float32) {
	across, down := p.toPixels.Apply(float64(x), float64(y))
	v.DstX = float32(across)
	v.DstY = float32(down)
	v.SrcX = uv[0]
	v.SrcY = uv[1]
}

func (p *batcher) corner(into *ebiten.Vertex, o *pose, point *render.MeshVertex) {
	at, pivot := &point.Position, &p.batch.Pivot
	x, y, z := (at[0]-pivot.X)*o.Size[0], (at[1]-pivot.Y)*o.Size[1], (at[2]-pivot.Z)*exact.Abs(o.Size[0])
	*into = o.look
	p.place(into, o.Position[0]+x*o.x.X+y*o.y.X+z*o.z.X, o.Position[1]+x*o.x.Y+y*o.y.Y+z*o.z.Y, point.UV)
}

func (p *batcher) addInstances() {
	var o pose
	var quad [4]ebiten.Vertex
	for i := range p.batch.Instances {
		instance := &p.batch.Instances[i]
		if instance.Color.A == 0 {
			continue
		}
		o.set(instance, p.batch.Oriented)
		if p.batch.Mesh != nil {
			p.addMesh(&o)
			continue
		}
		for k := range quad {
			p.corner(&quad[k], &o, &unitSquare[k])
		}
		p.add(quad[:], o.Frame, o.nextFrame)
	}
}

func (p *batcher) addMesh(o *pose) {
	mesh := p.batch.Mesh
	p.corners = p.corners[:0]
	for i := range mesh.Vertices {
		var v ebiten.Vertex
		p.corner(&v, o, &mesh.Vertices[i])
		normal := &mesh.Vertices[i].Normal
		light := 1 - p.batch.Shading*(1-exact.Abs(normal[0]*o.x.Z+normal[1]*o.y.Z+normal[2]*o.z.Z))
		v.ColorR = v.ColorR * light
		v.ColorG = v.ColorG * light
		v.ColorB = v.ColorB * light
		p.corners = append(p.corners, v)
	}

	// Mirroring the instance or the game's camera must not turn a mesh inside out.
	m := &p.toPixels
	winding := o.Size[0] * o.Size[1] * float32(m.Element(0, 0)*m.Element(1, 1)-m.Element(0, 1)*m.Element(1, 0))
	for indices := mesh.Indices; len(indices) >= 3; indices = indices[3:] {
		if int64(max(indices[0], indices[1], indices[2])) >= int64(len(p.corners)) {
			continue
		}
		t := [3]ebiten.Vertex{p.corners[indices[0]], p.corners[indices[1]], p.corners[indices[2]]}
		if !p.batch.CullsBackFaces || doubleArea(&t[0], &t[1], &t[2])*winding > 0 {
			p.add(t[:], o.Frame, o.nextFrame)
		}
	}
}

// doubleArea is twice a triangle's area in pixels, and negative if it runs anticlockwise on screen.
func doubleArea(a, b, c *ebiten.Vertex) float32 {
	return float32((b.DstX-a.DstX)*(c.DstY-a.DstY)) - float32((b.DstY-a.DstY)*(c.DstX-a.DstX))
}

func (p *batcher) addStrip() {
	var last [3]ebiten.Vertex
	next := func(i int, x, y float32, uv [2]float32, tint color.NRGBA) {
		var erosion float32
		if p.batch.Erodes {
			erosion, tint.A = 1-share(tint.A), 255
		}
		v := &last[i%3]
		*v = tinted(tint)
		v.Custom3 = erosion
		p.place(v, x, y, uv)
		if i >= 2 {
			p.add(last[:], 0, 0)
		}
	}
	for i, v := range p.batch.Strip2D {
		next(i, v.Position[0], v.Position[1], v.UV, v.Color)
	}
	for i, v := range p.batch.Strip3D {
		next(i, v.Position[0], v.Position[1], v.UV, v.Color)
	}
}
