#include "draw/piece.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Piece>() {
    static const Fields fields{look<&Piece::layers>(
        "layers", name_of("music"),
        "Short loops that join it one by one as the danger rises. Each one's length must divide "
        "the piece's. They are held decoded, as sounds are.")};
    return fields;
}

} // namespace flakfall
