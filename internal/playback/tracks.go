package playback

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

const turnsPerDegree = 1.0 / 360

// A trackWriter translates an emitter's material and ring into tracks.
type trackWriter struct {
	translator
	// bakes is set the first time. Later, for other values of the parameters, the curves are left as they are.
	bakes bool
}

// newTracks gives nil for an emitter that has no use for any.
func (t translator) newTracks(e *effect.Emitter) *render.Tracks {
	if !isLayered(e) && e.Render.Mode != effect.RenderRing {
		return nil
	}
	tracks := new(render.Tracks)
	trackWriter{t, true}.write(tracks, e)
	return tracks
}

func (w trackWriter) write(t *render.Tracks, e *effect.Emitter) {
	m := &e.Material
	w.place(&t.Main, &m.UV)
	w.track(&t.Intensity, m.Intensity, m.IntensityOverLife)
	t.Softness.Value = w.numberIfSet(m.Softness)
	if f := m.Flow; f != nil {
		w.layer(&t.Flow, &f.UV, f.Strength, f.StrengthOverLife)
	}
	if d := m.Detail; d != nil {
		w.layer(&t.Detail, &d.UV, d.Strength, d.StrengthOverLife)
	}
	if k := m.Mask; k != nil {
		w.layer(&t.Mask, &k.UV, k.Strength, k.StrengthOverLife)
	}
	if r := m.Erosion; r != nil {
		w.layer(&t.Erosion, &r.UV, r.Amount, curves.Curve{})
		t.EdgeColor.Value = w.tint(r.EdgeColor)
		t.EdgeIntensity.Value = w.number(r.EdgeIntensity)
	}
	if d := m.Distortion; d != nil {
		w.layer(&t.Distortion, &d.UV, d.Strength, d.StrengthOverLife)
	}
	if e.Render.Mode == effect.RenderMesh || e.Render.Mode == effect.RenderRing {
		w.meshTracks(t, m)
	}
	if e.Render.Mode == effect.RenderRing {
		ring := &e.Render.Ring
		w.circle(&t.Inner, (*effect.OuterCircle)(&ring.Inner))
		w.circle(&t.Outer, &ring.Outer)
		if c := ring.Middle; c != nil {
			t.HasMiddle = true
			w.track(&t.Middle.Position, c.Position, c.PositionOverLife)
			w.color(&t.Middle.Color, c.Color, c.ColorOverLife)
		}
		w.track(&t.Arc, ring.Arc, ring.ArcOverLife)
		t.Arc.Value = w.scaled(ring.Arc, turnsPerDegree)
	}
}

func (w trackWriter) meshTracks(t *render.Tracks, m *effect.Material) {
	if d := m.Displace; d != nil {
		w.layer(&t.Displace, &d.UV, d.Strength, d.StrengthOverLife)
	}
	if f := m.Fresnel; f != nil {
		t.FresnelColor.Value = w.tint(f.Color)
		w.track(&t.FresnelStrength, f.Strength, f.StrengthOverLife)
		t.FresnelOpacity.Value = w.number(f.Opacity)
	}
}

func (w trackWriter) track(t *render.Track, value effect.Number, overLife curves.Curve) {
	t.Value = w.number(value)
	if w.bakes {
		t.OverLife = overLife.Bake()
	}
}

func (w trackWriter) layer(t *render.LayerTracks, uv *effect.UV, strength effect.Number, overLife curves.Curve) {
	w.place(t, uv)
	w.track(&t.Strength, strength, overLife)
}

func (w trackWriter) place(t *render.LayerTracks, uv *effect.UV) {
	t.Offset = [2]engine.Range{w.number(uv.Offset.X), w.number(uv.Offset.Y)}
	t.Scroll = [2]engine.Range{w.number(uv.Scroll.X), w.number(uv.Scroll.Y)}
	t.Rotation = w.scaled(uv.Rotation, turnsPerDegree)
	if w.bakes {
		t.OffsetOverLife = [2]*curves.Table{uv.OffsetOverLife.X.Bake(), uv.OffsetOverLife.Y.Bake()}
	}
}

func (w trackWriter) circle(t *render.CircleTracks, c *effect.OuterCircle) {
	w.track(&t.Radius, c.Radius, c.RadiusOverLife)
	w.track(&t.Height, c.Height, c.HeightOverLife)
	w.color(&t.Color, c.Color, c.ColorOverLife)
}

func (w trackWriter) color(t *render.ColorTrack, value effect.Color, overLife curves.Gradient) {
	t.Value = w.tint(value)
	if w.bakes {
		t.OverLife = overLife.Bake()
	}
}

// A boundAppearance is one instance's copy of an appearance whose tracks or gradients follow parameters.
type boundAppearance struct {
	style                   render.Style
	band                    render.Band
	styleTracks, bandTracks render.Tracks
}

// drawnAs gives an emitter's style and band for the instance's present parameters. Either may be nil.
func (in *Instance) drawnAs(e *playingEmitter) (*render.Style, *render.Band) {
	if !e.followsParameters {
		return e.style, e.band
	}
	if e.own == nil {
		e.own = new(boundAppearance)
	}
	own, w := e.own, trackWriter{translator: in.translator()}
	var style *render.Style
	var band *render.Band
	if e.style != nil {
		own.style = *e.style
		style = &own.style
		style.Tracks = w.rewrite(&own.styleTracks, e.style.Tracks, e.Emitter)
	}
	if e.band != nil {
		own.band = *e.band
		band = &own.band
		band.Tracks = w.rewrite(&own.bandTracks, e.band.Tracks, e.Emitter)
	}
	w.bindAppearance(own, e)
	return style, band
}

// rewrite gives a copy of some tracks, which may be nil, with the parameters' present values.
func (w trackWriter) rewrite(into, shared *render.Tracks, e *effect.Emitter) *render.Tracks {
	if shared == nil {
		return nil
	}
	*into = *shared
	w.write(into, e)
	return into
}
