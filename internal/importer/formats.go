package importer

import (
	"github.com/fxeditor/fxeditor/internal/importer/internal/cocos"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/gdx"
	"github.com/fxeditor/fxeditor/internal/importer/internal/godot"
	"github.com/fxeditor/fxeditor/internal/importer/internal/pixi"
	"github.com/fxeditor/fxeditor/internal/importer/internal/starling"
)

type format struct {
	name   string
	detect func(data []byte) bool
	read   func(*draft.Source) (*draft.Draft, error)
}

var formats = []format{
	{"cocos2d", cocos.Detect, cocos.Read},
	{"Starling", starling.Detect, starling.Read},
	{"libGDX", gdx.Detect, gdx.Read},
	{"PixiJS", pixi.Detect, pixi.Read},
	{"Godot", godot.Detect, godot.Read},
}
