package playback

import "github.com/fxeditor/fxeditor/render"

// Frame gives what there is to draw. It is valid until this instance's next Frame.
func (in *Instance) Frame(camera render.Camera) *render.Frame {
	frame := in.builder.Begin(camera)
	AddTo(&in.builder, in)
	return frame
}

// AddTo puts instances of one program in a frame that is being built, with one batch for each
// emitter and mode.
func AddTo(builder *render.Builder, instances ...*Instance) {
	if len(instances) == 0 {
		return
	}
	for _, in := range instances {
		in.preview()
	}
	for i := range instances[0].emitters {
		appearance := &instances[0].emitters[i].appearance
		for _, in := range instances {
			if appearance.ribbon {
				builder.AddRibbon(i, in.emitters[i].sim, appearance.band, in.fraction)
			} else if appearance.band != nil {
				builder.AddTrails(i, in.emitters[i].sim, appearance.band, in.fraction)
			}
		}
		if appearance.style != nil {
			for _, in := range instances {
				builder.Queue(i, in.emitters[i].sim, appearance.style, in.fraction)
			}
			builder.AddQueued(i, appearance.style)
		} else if appearance.mode != nil {
			for _, in := range instances {
				builder.AddMode(i, in.emitters[i].sim, appearance.mode, in.fraction)
			}
		}
	}
}
