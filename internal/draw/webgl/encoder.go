package webgl

import (
	"image"
	"slices"

	"github.com/fxeditor/fxeditor/internal/draw/bloom"
	"github.com/fxeditor/fxeditor/internal/draw/glsl"
	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

// A Library numbers what outlasts a frame, and keeps what is worked out once for each.
type Library interface {
	Texture(*render.Texture) (number uint32, trims glsl.Trims)
	Mesh(*render.Mesh) (number uint32, reach glsl.Reach)
	// Variant is told the number of the texture that the variant is about to draw.
	Variant(v glsl.Variant, texture uint32) (number uint32)
	Filter(glsl.Filter) (number uint32)
}

// An Encoder writes the commands that draw frames. It keeps its memory from one to the next.
type Encoder struct {
	commands commands
	uniforms glsl.Uniforms
	bindings []glsl.Binding
	regions  []render.Region
	records  []render.Row
	steps    []glsl.BloomStep
	drawing
}

// A drawing is one frame, while it is encoded.
type drawing struct {
	frame   *render.Frame
	picture Picture
	library Library
	// view has the Viewport of the Encoded target, if the picture is Linear.
	view glsl.View
	// encoded is the part of that target which is in use.
	encoded image.Rectangle
	// hasDepthCopy is set once DepthCopy is filled.
	hasDepthCopy bool
	// needsUnderlay is set until the UnderlayPass is drawn, if there is to be one.
	needsUnderlay bool
}

// Encode gives the commands that draw a frame. They are valid until the next call, and hold addresses within the frame.
func (e *Encoder) Encode(frame *render.Frame, picture Picture, library Library) []uint32 {
	e.commands = e.commands[:0]
	if picture.Viewport.Empty() || !(picture.Opacity > 0) {
		return e.commands
	}
	picture.Opacity = min(picture.Opacity, 1)
	picture.Linear = picture.Linear && picture.HasColor
	e.drawing = drawing{frame: frame, picture: picture, library: library, view: viewOf(frame.Camera, &picture)}
	defer e.forget()
	if e.uses(glsl.ColorPass) || e.uses(glsl.ShiftPass) {
		e.drawPasses()
	}
	return e.commands
}

// forget drops what would keep a freed effect in memory.
func (e *Encoder) forget() {
	e.drawing = drawing{}
	clear(e.bindings[:cap(e.bindings)])
}

func viewOf(camera render.Camera, p *Picture) glsl.View {
	size := p.Viewport.Size()
	view := glsl.View{
		Camera: glsl.NewCamera(camera, float32(size.X)/float32(size.Y), size), Viewport: p.Viewport, SceneArea: p.SceneArea,
		HasSceneDepth: p.Depth == DepthTexture || p.Depth == DistanceTexture, HoldsDistances: p.Depth == DistanceTexture,
	}
	if p.FrontIsClockwise {
		view.FrontWinding = -1
	}
	if p.UpsideDown {
		view.Camera = view.UpsideDown()
	}
	if view.SceneArea.Empty() {
		view.SceneArea = p.Viewport
	}
	if p.Linear {
		view.Viewport = view.Viewport.Sub(p.Viewport.Min)
		view.SceneArea = view.SceneArea.Sub(p.Viewport.Min)
	}
	return view
}

func isDrawn(batch *render.Batch, pass glsl.Pass) bool { return batch.HasShapes() && pass.Draws(batch) }

// uses reports whether a pass has anything to draw.
func (e *Encoder) uses(pass glsl.Pass) bool {
	for i := range e.frame.Batches {
		if isDrawn(&e.frame.Batches[i], pass) {
			return true
		}
	}
	return false
}

func (e *Encoder) whole() image.Rectangle { return image.Rectangle{Max: e.view.Size} }

// areaOf gives a part of the picture that holds all that a pass draws of some batches.
func (e *Encoder) areaOf(batches []render.Batch, pass glsl.Pass) (area image.Rectangle) {
	for i := range batches {
		if batch := &batches[i]; isDrawn(batch, pass) && area != e.whole() {
			var reach glsl.Reach
			if batch.Mesh != nil {
				_, reach = e.library.Mesh(batch.Mesh)
			}
			area = area.Union(e.view.AreaOf(batch, reach))
		}
	}
	return area
}

func (e *Encoder) drawPasses() {
	p, batches := &e.picture, e.frame.Batches
	var plan bloom.Plan
	var lit image.Rectangle
	if !p.SkipsBloom {
		plan = bloom.NewPlan(e.frame.Bloom, e.frame.Camera, e.view.Size)
	}
	if plan.IsOn() {
		lit = e.areaOf(batches, glsl.LightPass)
	}
	distorts := p.HasColor && e.uses(glsl.ShiftPass)
	// aside holds all that is drawn in targets of our own.
	aside := lit
	switch {
	case distorts:
		aside = e.whole() // Summed shifts may reach any part.
	case p.Linear:
		aside = e.areaOf(batches, glsl.ColorPass)
		if !lit.Empty() {
			aside = aside.Union(glsl.GlowingArea(&plan, lit))
		}
		if aside.Empty() {
			return
		}
	}
	if p.HasDepth && p.Tested && !aside.Empty() {
		e.commands.copy(DepthCopy, Framebuffer, aside)
		e.hasDepthCopy = true
	}
	if p.Depth == OwnDepth && p.HasDepth && slices.ContainsFunc(batches, func(b render.Batch) bool { return b.HasShapes() && isSoft(&b) }) {
		e.commands.copy(DepthToRead, Framebuffer, e.whole())
	}
	if p.Linear {
		e.encode(aside)
	}
	if e.uses(glsl.SolidsPass) {
		e.commands.target(Solids, e.view.Size, e.whole(), true, false)
		e.drawBatches(batches, glsl.SolidsPass, 1)
		e.view.HasSolids = true
		// A faded solid would be blended twice.
		e.needsUnderlay = p.Multisampled && !p.Linear && p.Opacity == 1
	}
	e.drawColor(distorts)
	if !lit.Empty() {
		e.addBloom(&plan, lit)
	}
	if p.Linear {
		e.decode()
	}
}

// drawColor draws each batch's colour after its distortion. A game's colour texture does not change as batches
// are drawn, so with one all the distortion comes first.
func (e *Encoder) drawColor(distorts bool) {
	batches := e.frame.Batches
	together := e.picture.SceneColorSize != image.Point{}
	if distorts && together {
		e.distort(batches)
	}
	e.returnToPicture()
	for i := range batches {
		if distorts && !together && e.distort(batches[i:i+1]) {
			e.returnToPicture()
		}
		if e.needsUnderlay && material.IsSolid(&batches[i].Material) {
			e.needsUnderlay = false
			e.drawBatches(batches[i:], glsl.UnderlayPass, 1)
		}
		e.drawBatches(batches[i:i+1], glsl.ColorPass, 1)
	}
}

// returnToPicture has batches drawn in the framebuffer, or in what stands in for it.
func (e *Encoder) returnToPicture() {
	if e.picture.Linear {
		e.commands.target(Encoded, e.view.Size, e.encoded, false, e.hasDepthCopy)
	} else {
		e.commands.picture(e.picture.Viewport, true)
	}
}

// coverPicture does likewise for a filter, over a part of the picture.
func (e *Encoder) coverPicture(area image.Rectangle) {
	if e.picture.Linear {
		e.commands.target(Encoded, e.view.Size, area, false, false)
	} else {
		e.commands.picture(area.Add(e.picture.Viewport.Min), false)
	}
}
