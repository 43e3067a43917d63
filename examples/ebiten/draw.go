package main

import (
	"fmt"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"

	"github.com/fxeditor/fxeditor/render/ebitenfx"
)

const help = "A, D: fly   Mouse: shoot crates   P: pause   Hold S: slow motion   B: budget"

var pixel = ebiten.NewImage(1, 1)

func init() { pixel.Fill(color.White) }

func (*game) Layout(_, _ int) (w, h int) { return width, height }

func (g *game) Draw(screen *ebiten.Image) {
	var camera ebitenfx.DrawOptions
	camera.GeoM.Translate(-g.scroll(), 0)
	screen.Fill(color.RGBA{R: 16, G: 20, B: 38, A: 255})
	g.drawLevel(painter{screen, camera.GeoM})
	g.drawHero(screen)
	ebitenfx.Draw(screen, g.world, &camera)

	painter{onto: screen}.rect(counterX-6, counterY-6, 12, 12, 0xffd040)
	ebitenutil.DebugPrintAt(screen, fmt.Sprint(g.score), counterX+14, counterY-8)
	state := "off"
	if g.slowPhone {
		state = fmt.Sprint(budget)
	}
	ebitenutil.DebugPrintAt(screen, fmt.Sprintf("%s (%s)\n%s", help, state, g.news), 10, 8)
}

func (g *game) drawLevel(p painter) {
	first := g.level.columnAt(g.scroll())
	for column := first; column <= first+width/tile; column++ {
		for row := range rows {
			x, y := g.level.left+float64(column*tile), float64(row*tile)
			switch g.level.at(column, row) {
			case earth:
				p.rect(x, y, tile, tile, when((column+row)&1 == 0, 0x262c3c, 0x222836))
				if g.level.at(column, row-1) != earth {
					p.rect(x, y, tile, 4, 0x3c6858)
				}
			case ledge:
				p.rect(x, y, tile, tile, 0x343c52)
				p.rect(x+1, y+1, tile-2, tile-2, 0x444e68)
			case crate:
				p.rect(x, y, tile, tile, 0x6c4424)
				p.rect(x+3, y+3, tile-6, tile-6, 0xa87038)
			case air:
			}
		}
	}
}

func (g *game) drawHero(screen *ebiten.Image) {
	body, gun := painter{onto: screen}, painter{onto: screen}
	body.place.Scale(when(g.left, -1.0, 1), 1)
	body.place.Translate(width/2, g.y)
	body.rect(-17, -12, 9, 22, 0x78849c)
	body.rect(-9, -24, 18, 44, 0xd8dce8)
	body.rect(-1, -19, 11, 7, 0x2890d0)
	gun.place.Rotate(g.aim)
	gun.place.Translate(width/2, g.y)
	gun.rect(-2, -3, gunLength+2, 6, 0x586078)
}

// A painter fills rectangles, which it moves by a matrix.
type painter struct {
	onto  *ebiten.Image
	place ebiten.GeoM
}

func (p painter) rect(x, y, w, h float64, rgb int) {
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(w, h)
	options.GeoM.Translate(x, y)
	options.GeoM.Concat(p.place)
	options.ColorScale.ScaleWithColor(color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255})
	p.onto.DrawImage(pixel, &options)
}
