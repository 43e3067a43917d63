package settingsform

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/layers"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// materialRig is a rig on the material page.
func materialRig(t *testing.T, emitter string) *rig {
	t.Helper()
	r := newRig(t, tall-1, emitter)
	r.ToggleMaterialPage()
	return r
}

func TestALayerIsOneClickAndOneUndoStepToAddAndToRemove(t *testing.T) {
	r := materialRig(t, "")
	doc := r.w.Document()
	before := doc.Effect()
	for _, layer := range layers.All {
		name, card := "material."+string(layer), "group."+layer.Setting().Label
		r.do(name + ".add; " + name + ".add")
		if !layer.In(new(r.emitter())) || !r.has(card) || len(doc.History()) != 2 {
			t.Errorf("%s: %d versions, and a card: %v", layer, len(doc.History()), r.has(card))
		}
		r.do(name + ".remove")
		if !sameEffect(doc.Effect(), before) || r.has(card) {
			t.Errorf("%s left\n%s", layer, new(effect.File).Bytes(doc.Effect()))
		}
		doc.Undo()
		doc.Undo()
		if doc.Effect() != before || !r.OnMaterialPage() {
			t.Errorf("%s: two undos did not lead back, on the same page", layer)
		}
	}
}

func TestANewCardIsBroughtIntoView(t *testing.T) {
	r := newRig(t, 500, "")
	r.ToggleMaterialPage()
	r.do("material.erosion.add")
	if !r.inView("material.erosion.remove") || !r.inView("material.erosion.uv.scroll.x") {
		t.Error("part of the card is out of view")
	}
}

func TestUndoOfAnotherSettingLeavesTheMaterialPage(t *testing.T) {
	r := newRig(t, tall, "")
	r.do("rate=7")
	r.ToggleMaterialPage()
	hidden := !r.has("rate")
	r.w.Document().Undo()
	if !hidden || !r.has("rate") {
		t.Errorf("the rate was hidden: %v, and is shown: %v", hidden, r.has("rate"))
	}
}

func TestFresnelOnAQuadSaysWhyAndOffersASphere(t *testing.T) {
	r := materialRig(t, "")
	r.do("material.fresnel.add")
	if text := r.label("material.fresnel.needs").text; !strings.Contains(text, "needs a mesh") {
		t.Errorf("the card says %q", text)
	}
	r.do("material.fresnel.sphere")
	if render := r.emitter().Render; render.Mode != effect.RenderMesh || render.Mesh != "builtin:sphere" || r.has("material.fresnel.sphere") {
		t.Errorf("got %+v", render)
	}
}

func TestALayerAloneIsNoEditAndEndsWithItsSelectionOrItself(t *testing.T) {
	for name, end := range map[string]func(r *rig){
		"a second click":       func(r *rig) { r.do("material.mask.alone") },
		"another emitter":      func(r *rig) { r.w.Select(1); r.w.Select(0) },
		"removing the layer":   func(r *rig) { r.do("material.mask.remove") },
		"deleting the emitter": func(r *rig) { r.w.Document().Set("emitters", r.w.Effect().Emitters[1:]) },
	} {
		r := materialRig(t, "material: {mask: {}, flow: {}}")
		r.do("material.mask.alone")
		if r.w.Document().CanUndo() || !r.control("material.mask.alone").(*widgets.Button).On() {
			t.Fatal("it was an edit, or is not shown as on")
		}
		r.do("material.mask.uv.tiling.x=3")
		if _, fx := r.w.LayerAlone(); fx.Emitters[0].Material.Mask.UV.Tiling.X != 3 {
			t.Error("the view did not follow an edit")
		}
		end(r)
		if layer, fx := r.w.LayerAlone(); layer != "" || fx != nil {
			t.Errorf("%s did not end it", name)
		}
	}
}

func TestTheCurvePanelLetsGoOfARemovedLayer(t *testing.T) {
	r := materialRig(t, "material: {flow: {strengthOverLife: [1, 0]}}")
	r.do("material.flow.strengthOverLife; material.flow.remove")
	if path, _ := r.w.CurvePath(); path != "emitters[0].sizeOverLife" {
		t.Errorf("it has %s", path)
	}
}

func TestThePickerEditsTheIntensityOfItsColour(t *testing.T) {
	r := materialRig(t, "render: {mode: mesh}, material: {intensity: [1, 2], fresnel: {}, erosion: {edgeWidth: 0.1}}")
	for swatch, typed := range map[string]string{"tint": "6", "material.erosion.edgeColor": "4", "material.fresnel.color": "5"} {
		r.do(swatch + "; color.intensity=" + typed)
		walk{rig: r}.closePopovers()
	}
	m := r.emitter().Material
	if m.Intensity != (effect.Number{Min: 3, Max: 6}) || m.Erosion.EdgeIntensity != effect.Constant(4) || m.Fresnel.Strength != effect.Constant(5) {
		t.Errorf("got %v, %v and %v", m.Intensity, m.Erosion.EdgeIntensity, m.Fresnel.Strength)
	}
}

func TestBloomIsOneClickAndSuitsTheSizeOfTheEffect(t *testing.T) {
	for size, script := range map[string]string{"2": "tint; color.bloom", "200": "material.bloom.add"} {
		r := materialRig(t, "rate: 5, size: "+size)
		r.do(script)
		if share := r.w.Effect().Bloom.Radius.Max / r.emitter().Size.X.Max; share < 0.1 || share > 0.5 || r.w.Selected() != 0 {
			t.Errorf("%s: the radius is %v of a particle of size %s", script, share, size)
		}
	}
}

func TestLayersOfferWhatSuitsThemFirst(t *testing.T) {
	for layer, want := range map[layers.Layer]string{layers.Mask: "builtin:cloud", layers.Distortion: "builtin:haze"} {
		if groups := builtinsFor(layer.Path(0).Key("texture")); groups[0].Names[0] != want || !slices.Contains(groups[len(groups)-1].Names, "builtin:star") {
			t.Errorf("%s is offered %v", layer, groups)
		}
	}
}

func TestAnImageGoesToTheCardThatItIsDroppedOn(t *testing.T) {
	r := materialRig(t, "material: {mask: {}, flow: {texture: lost/a.png}, detail: {texture: lost/b.png}, erosion: {}}")
	r.write("art/b.png")
	r.Drop(r.write("art/a.png"), widgets.PositionOf(r.control("material.flow.strength")).AddXY(2, 2))
	r.do("material.mask.alone")
	r.Drop(r.write("c.png"), fyne.NewPos(-50, 50))
	e := r.emitter()
	got := []effect.Texture{e.Material.Flow.Texture, e.Material.Detail.Texture, e.Material.Mask.Texture, e.Material.Erosion.Texture, e.Texture}
	if want := []effect.Texture{"art/a.png", "art/b.png", "c.png", "builtin:cloud", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALayerIsCopiedWithItsParameter(t *testing.T) {
	r := materialRig(t, "material: {fresnel: {power: 7}}, render: {mode: ring}")
	r.do("material.fresnel.color>New parameter from this value; group.Fresnel>Copy fresnel")
	r.w.Select(1)
	r.do("material.fresnel.add; group.Fresnel>Paste fresnel")
	if got := r.w.Effect().Emitters[1].Material.Fresnel; got.Power != 7 || got.Color.Param != "fresnelColor" || len(r.w.Effect().Parameters) != 1 {
		t.Errorf("got %+v and %+v", got, r.w.Effect().Parameters)
	}
}

func TestADepthIsKeptBoundRenamedAndFreed(t *testing.T) {
	r := materialRig(t, "size: 2, render: {mode: mesh}")
	r.do("size>Per axis; size.z=5; render.mode; menu.Quad; size.x=3; size.z>New parameter from this value")
	doc := r.w.Document()
	if err := doc.RenameParameter(0, "depth"); err != nil || r.emitter().Size.Z.Param != "depth" {
		t.Fatalf("got %+v: %v", r.emitter().Size, err)
	}
	doc.DeleteParameter(0)
	if want := (effect.Size{X: effect.Constant(3), Y: effect.Constant(2), Z: effect.Constant(5), PerAxis: true, HasZ: true}); r.emitter().Size != want {
		t.Errorf("got %+v", r.emitter().Size)
	}
}

func TestARingsCirclesShareLinesUntilOneIsARange(t *testing.T) {
	r := materialRig(t, "render: {mode: ring, ring: {outer: {radiusOverLife: [0, 1]}}}")
	sameLine := func(key string) bool {
		return r.control("render.ring.inner."+key).Position().Y == r.control("render.ring.outer."+key).Position().Y
	}
	if !sameLine("radius") || !sameLine("radiusOverLife") || r.has("render.ring.outer.colorOverLife") {
		t.Error("the circles should be side by side, with only what neither uses folded away")
	}
	r.do("render.ring.inner.radius=0.1; render.ring.outer.radius=2; render.ring.inner.radius.label>Reset")
	if ring := r.emitter().Render.Ring; ring.Inner.Radius != effect.Constant(0.35) || ring.Outer.Radius != effect.Constant(0.5) {
		t.Errorf("reset left %+v", ring)
	}
	r.do("render.ring.outer.height>Random range")
	if text := r.label("render.ring.outer.height").text; text != "Outer height" {
		t.Errorf("the range is labelled %q", text)
	}
}

func TestABoundColourKeepsASwatchThatEditsItsParameter(t *testing.T) {
	r := materialRig(t, "")
	r.do("tint>New parameter from this value; tint.value; color.intensity=4; color.hex=#ff0000")
	e, got := r.emitter(), r.w.Effect().Parameters[0].Color.From
	if e.Tint.Param != "tint" || e.Material.Intensity != effect.Constant(4) || got.R != 0xff || got.G != 0 {
		t.Errorf("the tint is %+v, times %v, and the parameter %v", e.Tint, e.Material.Intensity, got)
	}
}
