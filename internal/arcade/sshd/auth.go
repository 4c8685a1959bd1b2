package sshd

import (
	"errors"

	"golang.org/x/crypto/ssh"
)

// guestUser is let in with no authentication at all. That is the only way for a
// client in batch mode that has no key, and for one with a key to leave it unused.
const guestUser = "guest"

// keyExtension carries a fingerprint out of the handshake. A client may offer
// keys that it does not own, so a callback must not remember one itself: the
// library returns only the permissions of the key whose signature it verified.
const keyExtension = "gregor-key"

var errPrivate = errors.New("this arcade is private: ask its operator to add your public key")

func (s *Server) config() *ssh.ServerConfig {
	config := &ssh.ServerConfig{ServerVersion: "SSH-2.0-gregor", PublicKeyCallback: s.checkKey, NoClientAuth: true}
	// An agent offers all its keys, one by one. With no limit of ours, the library
	// gives up after 128, and says why.
	config.MaxAuthTries = -1
	config.AddHostKey(s.HostKey)
	// Clients try "none" first, then their keys, and then questions. So a guest is
	// one who comes to the questions, of which there are none.
	config.NoClientAuthCallback = func(client ssh.ConnMetadata) (*ssh.Permissions, error) {
		if s.Knows != nil || client.User() != guestUser {
			return nil, errors.New("try a key first")
		}
		return new(ssh.Permissions), nil
	}
	config.KeyboardInteractiveCallback = func(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
		if s.Knows != nil {
			// A client that has been asked nothing does not try this again.
			return nil, &ssh.BannerError{Err: errPrivate, Message: "gregor: " + errPrivate.Error() + "\r\n"}
		}
		return new(ssh.Permissions), nil
	}
	return config
}

func (s *Server) checkKey(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
	fingerprint := Fingerprint(key)
	options, err := s.optionsOf(fingerprint)
	if err != nil {
		return nil, err
	}
	extensions := map[string]string{keyExtension: fingerprint}
	if options.NoTouchRequired {
		extensions[noTouchRequired] = "" // which the library obeys
	}
	return &ssh.Permissions{Extensions: extensions}, nil
}

// optionsOf fails for a key that a private server does not know. A server that is
// open to any key has no reason to ask for a touch.
func (s *Server) optionsOf(fingerprint string) (KeyOptions, error) {
	if s.Knows == nil {
		return KeyOptions{NoTouchRequired: true}, nil
	}
	options, isKnown := s.Knows(fingerprint)
	if !isKnown {
		return options, errPrivate
	}
	return options, nil
}

// Fingerprint names a key as "ssh-keygen -l" does. A certificate stands for the
// key in it, which is all that its holder proves.
func Fingerprint(key ssh.PublicKey) string {
	if certificate, ok := key.(*ssh.Certificate); ok {
		key = certificate.Key
	}
	return ssh.FingerprintSHA256(key)
}
