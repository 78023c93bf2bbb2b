#include "draw/piece.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Piece>() {
    static const Fields fields{look<&Piece::layers>(
        "layers", name_of("music"),
        "Short loops that join the music one by one as danger rises. Each loop's length must "
        "divide the piece's. Loops are held decoded, as sounds are.")};
    return fields;
}

} // namespace flakfall
