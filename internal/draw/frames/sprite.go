package frames

import (
	"context"
	"image"
	"math"

	"golang.org/x/image/draw"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Sprite is one frame as a game gets it from the files: pictures to draw in order, each with a blend.
type Sprite struct {
	pictures []*image.RGBA
	blends   []Blend
}

// Frame gives the pixels of frame k, premultiplied, for the caller to keep. It is quickest when k
// rises. Frame Count, which is not written, is the one that would follow the last.
func (p *Plan) Frame(k int) *image.RGBA {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.draw(context.Background(), min(max(k, 0), p.Count))
}

// FrameAt gives the frame that stands for a time of the effect, if one does.
func (p *Plan) FrameAt(time float64) (k int, ok bool) {
	elapsed := time - p.Start + slack
	if p.period > 0 {
		elapsed -= math.Floor(elapsed/p.period) * p.period
	}
	k = int(math.Floor(elapsed * p.FPS))
	return k, k >= 0 && k < p.Count
}

// Sprite gives frame k, from 0 to Count − 1. It is quickest when k rises.
func (p *Plan) Sprite(k int) Sprite {
	if len(p.Parts) == 0 {
		frame := p.Frame(k)
		if p.Settings.Alpha == effect.AlphaStraight {
			draw.Draw(frame, frame.Rect, p.Stored(frame), frame.Rect.Min, draw.Src)
		}
		return Sprite{pictures: []*image.RGBA{frame}, blends: []Blend{p.Blend}}
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	var sprite Sprite
	for i, part := range p.Parts {
		sprite.pictures = append(sprite.pictures, p.drawParts[i](context.Background(), k))
		sprite.blends = append(sprite.blends, part.Blend)
	}
	return sprite
}

// Draw blends the sprite over an opaque picture of the plan's Size.
func (s Sprite) Draw(onto *image.RGBA) {
	for i, blend := range s.blends {
		blend.Draw(onto, s.pictures[i])
	}
}

// DrawScaled is Draw for a part of any opaque picture, which the sprite is stretched over with no smoothing.
func (s Sprite) DrawScaled(onto *image.RGBA, part image.Rectangle) {
	under := image.NewRGBA(part.Intersect(onto.Rect))
	draw.Draw(under, under.Rect, onto, under.Rect.Min, draw.Src)
	scaled := image.NewRGBA(under.Rect)
	for i, picture := range s.pictures {
		draw.NearestNeighbor.Scale(scaled, part, picture, picture.Rect, draw.Src, nil)
		s.blends[i].Draw(under, scaled)
	}
	draw.Draw(onto, under.Rect, under, under.Rect.Min, draw.Src)
}

// Bytes gives the memory that its pixels take.
func (s Sprite) Bytes() int { return len(s.pictures) * len(s.pictures[0].Pix) }
