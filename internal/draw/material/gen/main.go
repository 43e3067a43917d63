// Command gen writes the material stages for every renderer. They are described in package stages.
package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/fxeditor/fxeditor/internal/draw/material/gen/shader"
	"github.com/fxeditor/fxeditor/internal/draw/material/gen/stages"
)

// root is the repository's, from internal/draw/material, where go generate runs this.
const root = "../../.."

func main() {
	files, err := shader.Files(stages.Compile())
	if err != nil {
		log.Fatal(err)
	}
	for path, text := range files {
		if err := os.WriteFile(filepath.Join(root, path), text, 0o666); err != nil {
			log.Fatal(err)
		}
	}
}
