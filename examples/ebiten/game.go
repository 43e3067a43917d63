package main

import (
	"errors"
	"fmt"
	"image/color"
	"io/fs"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"

	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/render/ebitenfx"
)

const (
	width, height = 800, 500
	tick          = 1.0 / ebiten.DefaultTPS
	// topSpeed is in pixels a tick, and reach in pixels.
	topSpeed = 9
	reach    = 30
)

var (
	night = color.RGBA{R: 14, G: 16, B: 32, A: 255}
	hues  = []color.NRGBA{{R: 110, G: 200, B: 255, A: 255}, {R: 255, G: 120, B: 200, A: 255}, {R: 150, G: 255, B: 140, A: 255}}
)

type game struct {
	watcher     *player.Watcher
	comet, star *player.Instance
	bursts      *player.Pool

	x, y, starX, starY float64
	caught, score      int
	// shake is how far the camera jolts, in pixels.
	shake float64
	news  string
}

func newGame(files fs.FS) (*game, error) {
	g := &game{watcher: player.NewWatcher(files), x: 200, y: 300, starX: 500, starY: 220}
	comet, cometErr := g.watcher.Load("comet.fx.yaml")
	star, starErr := g.watcher.Load("star.fx.yaml")
	burst, burstErr := g.watcher.Load("burst.fx.yaml")
	if err := errors.Join(cometErr, starErr, burstErr); err != nil {
		return nil, err
	}
	g.comet = comet.Play()
	g.star = star.Play()
	g.bursts = burst.NewPool(16)
	return g, nil
}

func (g *game) Update() error {
	if reloaded, err := g.watcher.Poll(); err != nil {
		g.news = err.Error()
	} else if len(reloaded) > 0 {
		g.news = "Reloaded " + strings.Join(reloaded, ", ")
	}

	g.fly()
	if math.Hypot(g.starX-g.x, g.starY-g.y) < reach {
		g.catch()
	}
	ebitenfx.TeleportTo(g.star, g.starX, g.starY)
	g.shake *= 0.85

	g.comet.Advance(tick)
	g.star.Advance(tick)
	g.bursts.Advance(tick)
	for event := range g.bursts.Events() {
		if event.Name == "pop" {
			g.score++
		}
	}
	return nil
}

// fly takes the comet towards the pointer, once that is over the game.
func (g *game) fly() {
	speed := 0.0
	if x, y := ebiten.CursorPosition(); x > 0 && y > 0 && x < width && y < height {
		dx, dy := float64(x)-g.x, float64(y)-g.y
		speed = min(math.Hypot(dx, dy)/8, topSpeed)
		sin, cos := math.Sincos(math.Atan2(dy, dx))
		g.x, g.y = g.x+speed*cos, g.y+speed*sin
	}
	ebitenfx.MoveTo(g.comet, g.x, g.y)
	g.comet.SetNumber("heat", speed/topSpeed)
}

func (g *game) catch() {
	const margin = 80
	g.bursts.Play(ebitenfx.At(g.bursts, g.starX, g.starY)).SetColor("hue", hues[g.caught%len(hues)])
	g.starX, g.starY = margin+rand.Float64()*(width-2*margin), margin+rand.Float64()*(height-2*margin)
	g.caught++
	g.shake = 8
}

func (g *game) Draw(screen *ebiten.Image) {
	screen.Fill(night)
	var camera ebitenfx.DrawOptions
	camera.GeoM.Translate(g.shake*(2*rand.Float64()-1), g.shake*(2*rand.Float64()-1))
	ebitenfx.Draw(screen, g.star, &camera)
	ebitenfx.Draw(screen, g.bursts, &camera)
	ebitenfx.Draw(screen, g.comet, &camera)
	ebitenutil.DebugPrintAt(screen, fmt.Sprintf("Steer the comet into the star with the mouse.  Score: %d\n%s", g.score, g.news), 10, 8)
}

func (*game) Layout(_, _ int) (w, h int) { return width, height }
