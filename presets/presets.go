package presets

import (
	"embed"
	"io/fs"
)

//go:embed *.fx.yaml
var files embed.FS

// Files gives the presets as a file system with one folder, which holds NAME.fx.yaml for each.
func Files() fs.FS { return files }
