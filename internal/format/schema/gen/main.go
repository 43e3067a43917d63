// Command gen writes the file reference to the path that it is given.
package main

import (
	"log"
	"os"

	"github.com/fxeditor/fxeditor/internal/format/schema"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: gen OUT.md")
	}
	if err := os.WriteFile(os.Args[1], []byte(schema.Page()), 0o644); err != nil {
		log.Fatal(err)
	}
}
