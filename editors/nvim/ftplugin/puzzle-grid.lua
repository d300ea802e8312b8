require('puzzle-ls').set_buffer_options(true)
