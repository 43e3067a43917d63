package livepreview

import (
	"context"
	"image"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// DrawThumbnail is [Preview.Thumbnail] for a background goroutine that waits for the picture. It gives nil if
// nothing can be drawn, or if ctx ends first.
func (p *Preview) DrawThumbnail(ctx context.Context, fx *effect.Effect, files *assets.Set, width, height int) *image.RGBA {
	p.thumbnails <- struct{}{}
	defer func() { <-p.thumbnails }()
	program, _ := playback.Compile(fx, files) // A missing texture shows as its placeholder.
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	scene, ok := newThumbnailScene(picture, program, func() bool { return ctx.Err() != nil || !p.running() })
	if !ok || ctx.Err() != nil {
		return nil
	}
	scene.painter.renderer.Supersample = 2
	scene.draw(picture)
	return picture
}
