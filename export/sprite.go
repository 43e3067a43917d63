package export

import (
	"context"
	"image"
	"image/draw"

	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Sprite is one frame as a game gets it from the files: pictures to draw in order, each with a blend.
type Sprite struct {
	pictures []*image.RGBA
	blends   []frames.Blend
}

// Sprite gives frame k, from 0 to Count − 1. It is quickest when k rises.
func (j *Job) Sprite(k int) Sprite {
	if len(j.parts) == 0 {
		frame := j.Frame(k)
		if j.settings.Alpha == effect.AlphaStraight {
			draw.Draw(frame, frame.Rect, j.reel.Stored(frame), frame.Rect.Min, draw.Src)
		}
		return Sprite{pictures: []*image.RGBA{frame}, blends: []frames.Blend{j.reel.Blend}}
	}
	j.mutex.Lock()
	defer j.mutex.Unlock()
	var sprite Sprite
	for i, part := range j.parts {
		sprite.pictures = append(sprite.pictures, j.drawParts[i](context.Background(), k))
		sprite.blends = append(sprite.blends, part.Blend)
	}
	return sprite
}

// Draw blends the sprite over an opaque picture of the job's Size.
func (s Sprite) Draw(onto *image.RGBA) {
	for i, blend := range s.blends {
		blend.Draw(onto, s.pictures[i])
	}
}

// Bytes gives the memory that its pixels take.
func (s Sprite) Bytes() int { return len(s.pictures) * len(s.pictures[0].Pix) }
