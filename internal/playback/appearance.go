package playback

import (
	"cmp"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/extent"
	"github.com/fxeditor/fxeditor/internal/draw/texels"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

var (
	blends = map[effect.Blend]render.Blend{
		effect.BlendAlpha: render.BlendAlpha, effect.BlendAdditive: render.BlendAdditive, effect.BlendMultiply: render.BlendMultiply, effect.BlendScreen: render.BlendScreen,
		effect.BlendSubtract: render.BlendSubtract, effect.BlendOpaque: render.BlendOpaque,
	}
	facings = map[effect.Facing]render.Facing{
		effect.FacingCamera: render.FaceCamera, effect.FacingVelocity: render.FaceAlongVelocity, effect.FacingUpright: render.FaceUpright,
		effect.FacingPlane: render.FaceInPlane, effect.FacingEmitter: render.FaceWithEmitter, effect.FacingAxis: render.FaceAboutAxis,
	}
	orders = map[effect.DrawOrder]render.DrawOrder{effect.OrderOldestFirst: render.OrderOldestFirst, effect.OrderYoungestFirst: render.OrderYoungestFirst, effect.OrderDepth: render.OrderFarthestFirst}
)

// softLine is the band of an emitter that names no texture: a dot would thin out at both ends.
const softLine = effect.BuiltinPrefix + "line"

// DefaultTexture gives the texture of an emitter that names none. A dot would break a mesh into blobs.
func DefaultTexture(r *effect.Render) effect.Texture {
	switch {
	case r.Mode == effect.RenderRing:
		return softLine
	case r.Mode != effect.RenderMesh:
		return ""
	case r.Mesh == effect.BuiltinPrefix+"ring" || r.Mesh == effect.BuiltinPrefix+"arc":
		return softLine
	}
	return effect.BuiltinPrefix + "square"
}

// An appearance is what is drawn for an emitter: a band, then quads or meshes. Either may be nil.
type appearance struct {
	band   *render.Band
	ribbon bool
	// beam is nil unless the bands are beams.
	beam  *compiledBeam
	style *render.Style
	// widestBand is the peak of the band's WidthOverLength.
	widestBand float32
	// followsParameters is set if the tracks or the gradients do.
	followsParameters bool
	// mode, if set, is the game's own, and stands in for the rest.
	mode *render.Mode
}

// compileAppearance also gives the options the frames and the history that drawing needs.
func compileAppearance(fx *effect.Effect, e *effect.Emitter, o *engine.Options, files *loader) (a appearance) {
	r := &e.Render
	if r.Mode == effect.RenderNone {
		return a
	}
	texture, found := files.texture(cmp.Or(e.Texture, DefaultTexture(r)), "texture")
	if found {
		o.Frames = Regions(e.Frames, texture)
	}
	material := func(texture *render.Texture, regions []render.Region, erodes bool) render.Material {
		m := render.Material{Texture: texture, Blend: blends[e.Blend], Nearest: r.Filter == effect.FilterNearest, Erodes: erodes, ErosionSoftness: float32(r.ErosionSoftness)}
		if r.Mipmaps && !m.Nearest {
			m.MaxLevel = texels.MaxLevel(texture.Image().Rect.Size(), regions)
		}
		return m
	}
	banded := r.Mode.IsBand()
	if !banded || r.WithQuad {
		a.style = newStyle(e, material(texture, o.Frames, !r.ErosionOverLife.IsZero()))
	}
	o.KeepsHeading = a.style != nil && a.style.Facing == render.FaceAlongVelocity
	tracks := translator{effect: fx, values: defaultValues(fx, nil), varies: &a.followsParameters}.newTracks(e)
	a.followsParameters = a.followsParameters || drawsBoundGradient(e)
	if a.style != nil {
		setShape(a.style, e, files)
		a.style.Layers = meshLayers(fx, e, a.style.Mesh, files)
		a.style.Tracks = tracks
	}
	if !banded {
		return a
	}
	if r.BandTexture != "" || e.Texture == "" {
		texture, _ = files.texture(cmp.Or(r.BandTexture, softLine), "render.bandTexture")
	}
	a.band = newBand(r, material(texture, nil, r.Erode))
	a.band.Layers = bandLayers(fx, e, files)
	if tracks != nil {
		a.band.Tracks = new(*tracks)
	}
	if e.Material.Erosion != nil {
		// A strip has no instance to carry the curve.
		a.band.Tracks.ErosionOverLife = r.ErosionOverLife.Bake()
	}
	a.ribbon = r.Mode == effect.RenderRibbon
	a.beam = newBeam(fx, r)
	if r.BandTexture == "" && e.Texture == "" {
		// The soft line has no detail to sparkle, and smaller copies would blur a short band's edges away.
		a.band.MaxLevel = 0
	}
	a.widestBand = extent.Peak(a.band.WidthOverLength)
	o.Ribbon = a.ribbon
	if a.ribbon {
		o.RibbonAxis = middle(r.Axis)
	} else if r.Mode == effect.RenderTrail {
		o.Trail = engine.Trail{Points: r.Points, Interval: float64(r.Interval)}
	}
	return a
}

// Rows keep a texture straight across a ring's tapering segments, and displacement needs more.
// A middle circle needs an even number.
const ringRows, middleRingRows, displacedRingRows = 3, 6, 12

// setShape gives a style its mesh or ring, if the emitter has one.
func setShape(style *render.Style, e *effect.Emitter, files *loader) {
	r := &e.Render
	switch r.Mode {
	case effect.RenderMesh:
		style.Mesh = files.mesh(r.Mesh, "render.mesh")
		if e.Material.Displace != nil {
			style.Mesh = files.stitched(style.Mesh)
		}
	case effect.RenderRing:
		rows := ringRows
		if e.Material.Displace != nil {
			rows = displacedRingRows
		} else if r.Ring.Middle != nil {
			rows = middleRingRows
		}
		style.Mesh = render.RingMesh(r.Ring.Segments, rows)
		style.Ring = true
	default:
		return
	}
	style.CullsBackFaces = !r.BackFaces
	style.Shading = float32(r.Shading)
	style.HasDepth = hasDepth(e)
}

// hasDepth reports whether an emitter's particles have a size along Z that shows.
func hasDepth(e *effect.Emitter) bool {
	solid := e.Render.Mode == effect.RenderMesh || e.Render.Mode == effect.RenderRing
	return solid && (e.Size.HasZ || e.EndSize != nil && e.EndSize.HasZ || !e.SizeOverLife.Z.IsZero())
}

func newStyle(e *effect.Emitter, material render.Material) *render.Style {
	r := &e.Render
	style := &render.Style{
		Material: material, Pivot: middle(r.Pivot), Facing: facings[r.Facing], Stretch: float32(r.Stretch), Normal: middle(r.Normal),
		Tilt: corners(r.Tilt, degree), SpinAxis: corners(r.SpinAxis, 1), Order: orders[r.Order], Aligned: e.Shape.Align || e.InheritRotation,
		BlendsFrames: r.BlendFrames, ErosionOverLife: r.ErosionOverLife.Bake(),
		TiltMotion: engine.TiltMotion{
			Velocity: corners(r.TiltVelocity, degree),
			OverLife: engine.AxisTables{bakeAngles(r.TiltOverLife.X), bakeAngles(r.TiltOverLife.Y), bakeAngles(r.TiltOverLife.Z)},
		},
	}
	if material.Blend == render.BlendAlpha {
		style.GlowOverLife = r.AdditiveOverLife.Bake()
	}
	return style
}

func newBand(r *effect.Render, material render.Material) *render.Band {
	return &render.Band{
		Material: material, Width: float32(r.Width), WidthOverLength: r.WidthOverLength.Bake(),
		OpacityOverLength: r.OpacityOverLength.Bake(), ColorOverLength: r.ColorOverLength.Bake(),
		TileLength: float32(r.TileLength), Scroll: float32(r.Scroll), Smoothing: r.Smoothing,
	}
}

// corners gives the two ends of each axis's range.
func corners(v effect.Vector, unit float64) [2]engine.Vec3 {
	return [2]engine.Vec3{
		{X: float32(v.X.Min * unit), Y: float32(v.Y.Min * unit), Z: float32(v.Z.Min * unit)},
		{X: float32(v.X.Max * unit), Y: float32(v.Y.Max * unit), Z: float32(v.Z.Max * unit)},
	}
}

func middle(v effect.Vector) engine.Vec3 {
	ends := corners(v, 1)
	return ends[0].Add(ends[1]).Scale(0.5)
}
