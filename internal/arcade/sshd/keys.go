package sshd

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/crypto/ssh"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/host/safefile"
)

// HostKey reads the server's private key, which it makes if there is none.
func HostKey(path string) (ssh.Signer, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		data, err = newHostKey()
		if err == nil {
			err = safefile.WritePrivate(path, data)
		}
	}
	if err != nil {
		return nil, err
	}
	signer, err := ssh.ParsePrivateKey(data)
	if err != nil {
		return nil, fmt.Errorf("cannot use the host key %s: %w", path, err)
	}
	return signer, nil
}

func newHostKey() ([]byte, error) {
	_, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(private, "gregor")
	if err != nil {
		return nil, err
	}
	return pem.EncodeToMemory(block), nil
}

// KeyOptions are what a line of authorised keys says about its key.
type KeyOptions struct {
	NoTouchRequired bool // a security key may sign without being touched
}

const noTouchRequired = "no-touch-required"

// ParseAuthorizedKeys returns the keys in a file of OpenSSH's format, by their
// fingerprints. An option that the server would not enforce is an error, since to
// ignore one such as "from=" would let in more than was meant.
func ParseAuthorizedKeys(source *diag.Source) (map[string]KeyOptions, error) {
	keys := map[string]KeyOptions{}
	for i, line := range strings.Split(source.Text, "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		key, _, words, _, err := ssh.ParseAuthorizedKey([]byte(line))
		if err != nil {
			return nil, fmt.Errorf("%s:%d: this is not a public key, as in a .pub file", source.Name, i+1)
		}
		var options KeyOptions
		for _, word := range words {
			switch option := strings.ToLower(word); {
			case option == noTouchRequired:
				options.NoTouchRequired = true
			case option == "restrict", option == "pty", strings.HasPrefix(option, "no-"):
				// These guard a shell and forwarding, and there are none.
			default:
				return nil, fmt.Errorf("%s:%d: the option %s is not supported", source.Name, i+1, word)
			}
		}
		keys[Fingerprint(key)] = options
	}
	return keys, nil
}
