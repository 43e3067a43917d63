package importer

import (
	"github.com/fxeditor/fxeditor/importer/internal/cocos"
	"github.com/fxeditor/fxeditor/importer/internal/draft"
	"github.com/fxeditor/fxeditor/importer/internal/starling"
)

type format struct {
	name   string
	detect func(data []byte) bool
	read   func(*draft.Source) (*draft.Draft, error)
}

var formats = []format{
	{"cocos2d", cocos.Detect, cocos.Read},
	{"Starling", starling.Detect, starling.Read},
}
