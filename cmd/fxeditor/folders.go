package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/fxeditor/fxeditor/internal/assets/project"
)

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// effectsBelow lists the effects in a folder and all below it. It fails unless it can list them all.
func effectsBelow(ctx context.Context, folder string) ([]string, error) {
	files, err := project.ListBelow(ctx, folder, project.IsEffectName)
	if errors.Is(err, project.ErrTooLarge) {
		return nil, fmt.Errorf("cannot search the folder %s: %w", folder, project.ErrTooLarge)
	} else if err != nil {
		return nil, err
	}
	// A pipe would never open. A broken link is kept, to be reported.
	files = slices.DeleteFunc(files, func(file string) bool {
		info, err := os.Stat(file)
		return err == nil && !info.Mode().IsRegular()
	})
	if len(files) == 0 {
		return nil, fmt.Errorf("the folder %s holds no effect (NAME.fx.yaml)", folder)
	}
	return files, nil
}
