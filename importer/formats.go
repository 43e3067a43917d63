package importer

import "github.com/fxeditor/fxeditor/importer/internal/draft"

type format struct {
	name   string
	detect func(data []byte) bool
	read   func(*draft.Source) (*draft.Draft, error)
}

var formats = []format{}
