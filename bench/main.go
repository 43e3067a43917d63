package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"

	"github.com/fxeditor/fxeditor/internal/playback"
)

func main() {
	javaScript := flag.Bool("javascript", true, "time the JavaScript engines too")
	web := flag.Bool("web", false, "time the npm package instead, under Node")
	counts := flag.Bool("instructions", false, "count arm64's instructions under QEMU, and time nothing")
	traced := flag.Bool("traced", false, "play what -instructions counts")
	flag.Parse()
	var err error
	switch {
	case *traced:
		playTraced()
	case *counts:
		err = countInstructions()
	default:
		err = run(*javaScript, *web)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

const peerScript = "bench/peers/run"

func run(javaScript, web bool) error {
	if _, err := os.Stat(peerScript); err != nil {
		return fmt.Errorf("run this from the repository's root: %w", err)
	}
	folder, err := os.MkdirTemp("", "fxeditor-bench")
	if err != nil {
		return err
	}
	fmt.Printf("%s on %s/%s, with %d cores and the %s kernels.\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), playback.Kernel())
	s := suite{table: table{os.Stdout, os.Stderr}, folder: folder}
	if web {
		err = s.measureWeb()
	} else {
		s.measure(javaScript)
	}
	return errors.Join(err, os.RemoveAll(folder))
}
