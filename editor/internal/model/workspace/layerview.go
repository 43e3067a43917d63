package workspace

import (
	"github.com/fxeditor/fxeditor/editor/internal/model/layers"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// layerView is the layer of the selected emitter that is shown alone. It is no edit, and is never saved.
type layerView struct {
	layer   layers.Layer
	emitter string
	effect  *effect.Effect
}

// LayerAlone gives the layer of the selected emitter that is shown alone, and the effect that the view
// draws for it. They are "" and nil if there is none.
func (w *Workspace) LayerAlone() (layers.Layer, *effect.Effect) { return w.alone.layer, w.alone.effect }

// ShowLayerAlone shows one layer of the selected emitter, until the selection changes. "" ends that.
func (w *Workspace) ShowLayerAlone(layer layers.Layer) {
	w.alone = layerView{layer: layer}
	if w.emitter != WholeEffect {
		w.alone.emitter = w.Effect().Emitters[w.emitter].Name
	}
	w.publish(Muted | w.followLayer())
}

// followLayer keeps the layer's effect up to date, and lets go of it once its emitter or layer is not there.
func (w *Workspace) followLayer() Topic {
	layer, fx := w.alone.layer, w.Effect()
	switch {
	case layer == "":
		return 0
	case w.emitter == WholeEffect || fx.Emitters[w.emitter].Name != w.alone.emitter || !layer.In(&fx.Emitters[w.emitter]):
		w.alone = layerView{}
	default:
		w.alone.effect = layer.Alone(fx, w.emitter)
	}
	return Muted
}
