//go:build unix && !linux

package safefile

import "os"

// copyAttributes does nothing: only Linux keeps permissions in extended attributes.
func copyAttributes(*os.File, string) error { return nil }
