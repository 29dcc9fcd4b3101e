"""What several families of games share: packs, sources, options and sentences."""
